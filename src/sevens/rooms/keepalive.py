"""Lets go of a phone that has stopped answering."""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame


class DropsSilentGuests(WebSocketsSansIOProtocol):
    """Pings a guest who has fallen silent, and drops one who does not answer."""

    def handle_text(self, event: Frame) -> None:
        """A guest who has just spoken is there, so their next ping can wait."""
        if self.ping_timer:
            self.ping_timer.cancel()
            self.schedule_ping()
        super().handle_text(event)

    def keepalive_timeout(self) -> None:
        """Uvicorn's own close waits to send what is queued, which a lost phone never takes."""
        super().keepalive_timeout()
        self.transport.abort()
