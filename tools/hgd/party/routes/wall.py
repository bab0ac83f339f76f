"""The boards and the hours, for a television."""

from flask import Blueprint, render_template

from hgd.party.context import party, players, tracker
from hgd_tracker.days import Day

pages = Blueprint("wall", __name__)


@pages.get("/wall")
def wall() -> str:
    return render_template("wall.html", days=current_days())


def current_days() -> list[Day]:
    """Today. That can be two dates at once, when the players' clocks disagree."""
    zones = {party().zone, *(player.zone for player in players().players())}
    days = [tracker().day(day) for day in sorted(set(map(party().today_in, zones)))]
    return [day for day in days if day.people] or days[-1:]
