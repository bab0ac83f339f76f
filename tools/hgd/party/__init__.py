"""The party page: the tracker on everyone's phones, served from one computer in the room."""
