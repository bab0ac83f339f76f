"""Published comments, in the order in which a conversation is read."""

from collections.abc import Sequence

from hgd_schemas.records import Comment


def threads_of(comments: Sequence[Comment]) -> list[tuple[Comment, list[Comment]]]:
    """Each first comment, with its replies and theirs. One that answers nothing here starts one."""
    answered = {each.id: each.reply_to for each in comments if each.id}
    threads: dict[str | int, list[Comment]] = {}
    for position, comment in enumerate(comments):
        first, seen = comment.id, {comment.id}
        above = comment.reply_to
        while above in answered and above not in seen:
            first, above = above, answered[above]
            seen.add(first)
        thread = threads.setdefault(first or position, [])
        thread.insert(0 if first == comment.id else len(thread), comment)
    return [(first, replies) for first, *replies in threads.values()]
