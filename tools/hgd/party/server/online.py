"""The party at one address on the internet, behind a proxy that gives it HTTPS."""

import re
from collections.abc import Iterable
from ipaddress import ip_address
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, current_app, g, request
from werkzeug import Response
from werkzeug.middleware.proxy_fix import ProxyFix

from hgd.party.context import Party, party
from hgd.party.server.network import is_this_computer
from hgd.party.server.site import Site
from hgd_schemas.errors import BadInput

WAY_IN = "hgd-party-at"  # the cookie by which the site's scripts find the party
_FORWARDING = re.compile("forwarded|via$|x-forwarded-|.*-ip$", re.IGNORECASE)  # headers' names


def checked_origin(url: str) -> str:
    """`https://HOST`, however it was typed. Plain HTTP is only for trying it on this computer."""
    try:
        parts = urlsplit(url if "://" in url else f"https://{url}")
        host, _ = parts.netloc.lower().encode("idna").decode().removesuffix(":443"), parts.port
    except ValueError:
        raise BadInput(f"{url} is not a web address.") from None
    is_local = parts.scheme == "http" and parts.hostname in ("127.0.0.1", "localhost")
    if not parts.hostname or not (parts.scheme == "https" or is_local):
        raise BadInput("A party on the internet needs an address that begins with https://.")
    if parts.path.strip("/") or parts.query or parts.fragment or "@" in host:
        raise BadInput(f"The party needs a whole host, such as https://{parts.hostname}.")
    return f"{parts.scheme}://{host}"


def put_online(app: Flask, party: Party) -> None:
    scheme, host, *_ = urlsplit(party.origin)
    direct = app.wsgi_app
    forwarded = ProxyFix(direct, x_for=1, x_proto=0)

    def at_our_address(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        """A proxy is on this computer or its private network, and is believed about who calls."""
        environ.update({"wsgi.url_scheme": scheme, "HTTP_HOST": host})
        is_proxy = not ip_address(environ["REMOTE_ADDR"]).is_global
        return (forwarded if is_proxy else direct)(environ, start_response)

    app.wsgi_app = at_our_address  # type: ignore[method-assign]
    app.config.update(IS_ONLINE=True, SESSION_COOKIE_SECURE=scheme == "https")
    app.after_request(_show_the_way_in)
    if party.archive.root:
        app.extensions["site"] = Site(party.archive, party.archive.root, party.origin)


def may_write_archive() -> bool:
    """Over plain HTTP the organiser's key can be overheard, so they must also be right here."""
    if current_app.config.get("IS_ONLINE"):
        return True
    is_forwarded = any(_FORWARDING.match(name) for name, _ in request.headers)
    asked_for = urlsplit(request.host_url).hostname
    is_our_name = is_this_computer(asked_for) or request.host_url == f"{party().origin}/"
    return is_this_computer(request.remote_addr) and is_our_name and not is_forwarded


def _show_the_way_in(response: Response) -> Response:
    """Only a player's browser is told the join code, so the site's pages need not hold it."""
    address, known = f"/{party().code}/", request.cookies.get(WAY_IN)
    is_inside = request.path.startswith(address) and "player" in g
    if is_inside and g.player and known != address:
        lifetime = current_app.permanent_session_lifetime
        response.set_cookie(WAY_IN, address, lifetime, secure=request.is_secure, samesite="Lax")
    elif known and (known != address or (is_inside and not g.player)):
        response.delete_cookie(WAY_IN)
    return response
