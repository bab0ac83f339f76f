from hgd.site.similar import similar_games, traits_of


def test_games_on_one_subject_are_alike_and_others_make_up_the_number():
    rules = {f"filler-{n}": "Roll and roll again." for n in range(9)}
    rules = {"raid": "Pirates roll. Pirates roll.", **rules, "mutiny": "A pirate meets a pirate."}
    similar = similar_games({slug: traits_of("", text, []) for slug, text in rules.items()})
    assert similar["raid"][0] == "mutiny"
    assert similar["mutiny"] == ["raid", "filler-6", "filler-7"]


def test_a_game_is_not_like_itself():
    assert similar_games({"only": traits_of("Only", "One", ["tag"])}) == {"only": []}
