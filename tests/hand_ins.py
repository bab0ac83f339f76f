"""Links and hand-ins, as a phone makes them."""

import base64
import io
import json
import zlib

from PIL import Image

ID = "0123456789abcdef"


def at(clock):
    return f"2012-02-01T{clock}:00+02:00"


def game(*texts, first=1, **more):
    numbered = enumerate(texts or ["Run."], first)
    versions = [{"number": n, "at": at(f"1{n}:00"), "text": text} for n, text in numbered]
    usual = {"id": ID, "title": "Kettle Race", "by": ["Ada"], "at": at("09:40")}
    return usual | {"day": "2012-02-01", "versions": versions} | more


def day(*entries, **more):
    return {"person": "Ada", "day": "2012-02-01", "entries": entries} | more


def play(id_, clock="10:00", **more):
    return {"id": id_, "at": at(clock), "mode": "play", "game": f"Game {id_}"} | more


def photo(colour="teal", kind="jpeg"):
    Image.new("RGB", (8, 8), colour).save(data := io.BytesIO(), kind)
    return data.getvalue()


def picture(name="photo-1.jpg"):
    return {"name": name, "data": base64.b64encode(photo()).decode()}


def hand_in(made="18:00", **parts):
    usual = {"hourly_game_day": "hand-in", "format": 1, "person": "Ada", "consent": True}
    return json.dumps(usual | {"made": at(made)} | parts, ensure_ascii=False, indent=1)


def link(made="18:00", **parts):
    return link_of(json.dumps({"made": at(made)} | parts).encode())


def link_of(data):
    packed = zlib.compress(data, wbits=-zlib.MAX_WBITS)
    return f"https://club.example/read/#1.{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"
