"""`hgd party`."""

import sys
from datetime import tzinfo

import click

from hgd.cli.choosing import event_option, zone_option
from hgd.cli.terminal import say
from hgd.cli.workspace import Workspace, pass_workspace
from hgd_tracker.clock import machine_zone


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8080, help="Default: 8080.")
@click.option("--lan", is_flag=True, help="Let phones on this network in.")
@click.option("--address", metavar="HOST", help="With --lan: this computer, as phones reach it.")
@click.option("--new-links", is_flag=True, help="Replace the join code and the organiser's link.")
@event_option
@zone_option
@pass_workspace
def party(
    workspace: Workspace,
    port: int,
    lan: bool,
    address: str | None,
    new_links: bool,
    event: str | None,
    zone: tzinfo | None,
) -> None:
    """Let a room log hours from their phones, by scanning a QR code.

    Without --lan, only this computer can open it.
    """
    import segno

    from hgd.party import serving
    from hgd.party.app import create_app
    from hgd.party.live_archive import fresh_shelf

    if address and not lan:
        raise click.UsageError("--address goes with --lan.")
    shelf = fresh_shelf(workspace.found_root)
    catalog = shelf().catalog  # loaded now, and not while the first phones wait
    day = catalog.day_named(event) if event else None
    host = (address or serving.lan_address()) if lan else "127.0.0.1"
    with serving.listen(port, lan=lan) as listener:
        app = create_app(
            workspace.db_path,
            shelf,
            origin=f"http://{host}:{listener.getsockname()[1]}",
            zone=zone or machine_zone(),
            event=day,
            new_links=new_links,
        )
        links = serving.links_of(app)
        if sys.stdout.isatty():
            segno.make(links["Join"], micro=False).terminal(compact=True)
        for name, link in links.items():
            say(f"{name + ':':<11}{link}")
        say("\nKeep the organiser's link to yourself. Ctrl-C stops the party, and nothing is lost.")
        if lan:
            say("This is plain HTTP: others on the network could read it. Use one that you trust.")
        else:
            say("Only this computer can open these. For phones, run: hgd party --lan")
        serving.serve(app, listener)
