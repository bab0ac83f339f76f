"""An event's games and scores as a PDF, to read or to fold."""

from hgd.zine.making import PAPERS, Zine, make_zine

__all__ = ["PAPERS", "Zine", "make_zine"]
