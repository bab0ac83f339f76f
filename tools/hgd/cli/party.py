"""`hgd party`."""

import sys
from datetime import tzinfo
from pathlib import Path

import click

from hgd.cli.choosing import event_option, zone_option
from hgd.cli.terminal import ask, confirm, say, say_wrapped
from hgd.cli.workspace import Workspace, pass_workspace, suggesting_another_database
from hgd_schemas.errors import BadInput
from hgd_tracker.clock import machine_zone


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8080, help="Default: 8080.")
@click.option("--lan", is_flag=True, help="Let phones on this network in.")
@click.option("--address", metavar="HOST", help="With --lan: this computer, as phones reach it.")
@click.option("--url", metavar="ADDRESS", help="Go online, behind the proxy at this address.")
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
    new_links: bool,
    event: str | None,
    zone: tzinfo | None,
) -> None:
    """Let a room write, play and log games on their phones, by a QR code.

    Without --lan, only this computer can open it.
    """
    import segno

    from hgd.party.app import create_app
    from hgd.party.server import network, online, serving
    from hgd.party.server.live_archive import LiveArchive

    if address and not lan:
        raise click.UsageError("--address goes with --lan.")
    archive = LiveArchive(workspace.found_root or _offer_an_archive())
    day = archive.current().catalog.day_named(event) if event else None
    try:
        host = (address or network.lan_address()) if lan else "127.0.0.1"
        listener = serving.listen(port, lan=lan)
    except network.NoNetwork as problem:
        raise BadInput(f"{problem} Or give --address.") from None
    except serving.PortTaken as problem:
        raise BadInput(f"{problem} Try --port.") from None
    with listener, suggesting_another_database():
        app = create_app(
            workspace.db_path,
            archive,
            origin=online.checked_origin(url)
            if url
            else f"http://{host}:{listener.getsockname()[1]}",
            zone=zone or machine_zone(),
            event=day,
            new_links=new_links,
            is_online=bool(url),
        )
        links = serving.links_of(app)
        if sys.stdout.isatty():
            segno.make(links["Join"], micro=False).terminal(compact=True)
        for name, link in links.items():
            say(f"{name + ':':<11}{link}")
        say("\nKeep the organiser's link to yourself. Ctrl-C stops the party, and nothing is lost.")
        say(f"It is kept in {workspace.db_path}")
        if not archive.root:
            say("There is no archive, so nothing can be published yet. `hgd init DIR` starts one.")
        if lan:
            say("This is plain HTTP: others on the network could read it. Use one that you trust.")
        else:
            say("Only this computer can open these. For phones, run: hgd party --lan")
        sys.stdout.flush()
        serving.serve(app, listener)


def _offer_an_archive() -> Path | None:
    from hgd.archive.layout import is_archive
    from hgd.starter import start_archive

    here = Path.cwd()
    usual = here / "game-day" if any(here.glob("[!.]*")) else here
    if is_archive(usual):
        return usual if confirm(f"Use the archive in {usual}?", default=True) else None
    if not confirm("There is no archive here to publish the games in. Start one?", default=True):
        return None
    folder = Path(ask("In which folder?", "--archive", default=str(usual))).expanduser().resolve()
    if not is_archive(folder):
        start_archive(folder, ask("What is your club called?", "", default="Hourly Game Day"), None)
        say_wrapped(f"Started an archive in {folder}. Next time, start the party from there.\n")
    return folder
