from uuid import UUID

from msgspec import Struct


class NewReport(Struct):
    id: UUID
