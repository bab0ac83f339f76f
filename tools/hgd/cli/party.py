"""`hgd party`."""

import os
import sys
import threading
from datetime import tzinfo
from pathlib import Path

import click

from hgd.cli import terminal
from hgd.cli.choosing import event_option, zone_option
from hgd.cli.terminal import say
from hgd.cli.workspace import Workspace, pass_workspace, suggesting_another_database
from hgd_tracker.clock import machine_zone

_EVERY_NETWORK, _LOOPBACK = "0.0.0.0", "127.0.0.1"


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8080, help="Default: 8080.")
@click.option("--lan", is_flag=True, help="Let phones on this network in.")
@click.option("--address", metavar="HOST", help="With --lan: this computer, as phones reach it.")
@click.option("--url", metavar="ADDRESS", help="Go online, behind a proxy with this address.")
@click.option("--host", metavar="HOST", help="Where to listen. Default: 127.0.0.1.")
@click.option("--notify", metavar="URL", envvar="HGD_NOTIFY", help="Tell this chat of new games.")
@click.option("--new-links", is_flag=True, help="Replace the join code and the organiser's link.")
@event_option
@zone_option
@pass_workspace
def party(
    workspace: Workspace,
    port: int,
    lan: bool,
    address: str | None,
    url: str | None,
    host: str | None,
    notify: str | None,
    new_links: bool,
    event: str | None,
    zone: tzinfo | None,
) -> None:
    """Let people write, play and log games on their phones, in a room or online.

    Without --lan or --url, only this computer can open it. In an empty folder it starts an archive.

    \b
    Example:
      hgd party --lan
      hgd party --url https://day.example.org
    """
    from hgd.party.app import create_app
    from hgd.party.server import chat, links, network, online, serving
    from hgd.party.server.live_archive import LiveArchive

    if address and not lan:
        raise click.UsageError("--address goes with --lan.")
    if url and lan:
        raise click.UsageError("Give --lan for a room, or --url for the internet, but not both.")
    url = url and online.checked_origin(url)
    host = host or (_EVERY_NETWORK if lan else _LOOPBACK)
    is_room = host == _EVERY_NETWORK and not url
    address, *others = network.lan_addresses() if is_room and not address else [address or host]
    with serving.listen(host, port) as listener, suggesting_another_database():
        workspace.found_root = workspace.found_root or _own_archive(is_needed=bool(url))
        archive, port = LiveArchive(workspace.found_root), listener.getsockname()[1]
        origin = url or f"http://{f'[{address}]' if ':' in address else address}:{port}"
        app = create_app(
            workspace.find_party(archive.current().catalog, is_starting=True),
            archive,
            origin=origin,
            zone=zone or machine_zone(),
            event=archive.current().catalog.day_named(event) if event else None,
            new_links=new_links,
            is_online=bool(url),
        )
        with app.test_request_context():
            if notify is not None:
                chat.connect(notify)
            addresses = links.current()
        _show_links(addresses, workspace.db_path, is_online=bool(url))
        _show_places(workspace.db_path, archive.root)
        if url:
            say(f"Have the proxy send {url} to port {port}. The club's site is at {url}/")
        elif host == _LOOPBACK:
            say("Only this computer can open these. For phones, run: hgd party --lan")
        else:
            say("This is plain HTTP: others on the network could read it. Use one that you trust.")
        if others:
            say(f"If phones cannot connect, try --address {' or '.join(others)}")
        sys.stdout.flush()
        # On loopback, the organiser's key does not cross the room's network.
        here = f"http://{_LOOPBACK}:{port}" if is_room else origin
        _open_on_a_desktop(addresses["Organiser"].replace(origin, here))
        serving.serve(app, listener)


def _own_archive(*, is_needed: bool) -> Path | None:
    """An empty folder becomes the archive. Among other files, it gets a folder of its own."""
    from hgd.archive.layout import is_archive
    from hgd.starter import start_archive

    here = Path.cwd()
    folder = here / "game-day" if any(here.glob("[!.]*")) else here
    if not is_archive(folder) and (folder == here or is_needed or terminal.is_interactive()):
        start_archive(folder, None, None)
    return folder if is_archive(folder) else None


def _show_links(links: dict[str, str], database: Path, *, is_online: bool) -> None:
    """What a server prints ends up in a log, so there the links go to a private file."""
    import segno

    lines = "\n".join(f"{name + ':':<11}{link}" for name, link in links.items())
    if sys.stdout.isatty():
        segno.make(links["Join"], micro=False).terminal(compact=True)
    elif is_online:
        (file := Path(f"{database}-links.txt")).touch(0o600)
        file.write_text(f"{lines}\n", "utf-8")  # in place, so that it stays private
        lines = f"The links are in {file}"
    say(lines)


def _show_places(database: Path, root: Path | None) -> None:
    say("\nKeep the organiser's link to yourself. Ctrl-C stops the party, and nothing is lost.")
    say(f"It is kept in {database}")
    if root:
        say(f"It publishes to the archive in {root}")
    else:
        say("There is no archive, so nothing can be published yet. `hgd init DIR` starts one.")


def _open_on_a_desktop(link: str) -> None:
    import webbrowser

    has_display = "DISPLAY" in os.environ or "WAYLAND_DISPLAY" in os.environ
    has_screen = has_display or sys.platform in ("darwin", "win32")
    if sys.stdout.isatty() and has_screen and "SSH_CONNECTION" not in os.environ:
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
