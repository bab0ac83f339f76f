"""Posts for the Markdown importer."""

from support import game_text

NAME = "2016-04-07-kettle-race.md"
LICENSED = ("--rights", "licensed", "--license", "CC BY 4.0", "--source", "https://tiny.example/g/")


def post(body="Race.", **fields):
    usual = {"author": "Ada", "designers": None, "date": None, "status": None, "rights": None}
    return game_text(body, **usual | fields)
