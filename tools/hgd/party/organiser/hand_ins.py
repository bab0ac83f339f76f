"""Hand-ins and links that are given on the organiser's page."""

from dataclasses import dataclass, field

from flask import current_app, request

from hgd.archive.contents import Archive
from hgd.intake.plans import Answers, Line, Plan
from hgd.intake.sources.answers import NeedsCredit, NeedsPermission
from hgd.intake.sources.files import Parcel, parcels_in
from hgd.intake.sources.forms import forms_of
from hgd.party.context import party
from hgd.party.members import at_home
from hgd_schemas.errors import BadInput
from hgd_schemas.text import tidy
from hgd_tracker.entries import new_id

_REMEDIES = {
    NeedsPermission: " If its writer has agreed to publish it, say who and when.",
    NeedsCredit: " Start it with a `Title:` line and a `Designer:` line, and paste it.",
}


@dataclass(frozen=True)
class Batch:
    """What was last uploaded, which is kept while the organiser reads its plan."""

    parcels: list[Parcel]
    id: str = field(default_factory=new_id)

    def plan(self, archive: Archive, answers: Answers) -> Plan:
        return at_home.plan(archive, party().store, self.parcels, answers)

    @property
    def has_hand_ins(self) -> bool:
        return any(map(at_home.hand_in_of, self.parcels))


def uploaded(archive: Archive) -> Batch:
    sent = [(str(f.filename), f.read()) for f in request.files.getlist("files") if f.filename]
    if pasted := request.form.get("links", "").strip():
        sent.append(("What you pasted", pasted.encode(errors="replace")))
    if not sent:
        raise BadInput("Choose a file, or paste a link.")
    permission, parcels = tidy(request.form.get("permission", "")) or None, list[Parcel]()
    for name, data in sent:
        try:
            parcels += parcels_in(data, forms_of(archive.root), permission)
        except BadInput as problem:
            parcels.append(Line("refused", f"{name}: {problem}{_REMEDIES.get(type(problem), '')}"))
    batch = current_app.extensions["hand-ins"] = Batch(parcels)
    return batch


def kept(batch_id: str) -> Batch:
    batch: Batch | None = current_app.extensions.get("hand-ins")
    if not batch or batch.id != batch_id:
        raise BadInput("Those files are no longer waiting here. Choose them again.")
    return batch
