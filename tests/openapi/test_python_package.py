"""clients/python keeps up with the schema, and reads the answers of a newer service."""

import inspect
import json

from bergen_client import Client, as_json, types
from bergen_client.answers import decode


def test_every_operation_has_a_call_that_takes_its_parameters(schema):
    operations = [operation for path in schema["paths"].values() for operation in path.values()]
    assert operations
    for operation in operations:
        taken = inspect.signature(getattr(Client, operation["operationId"])).parameters
        listed = operation.get("parameters", [])
        wanted = {one["name"] for one in listed if one["in"] != "header"}
        assert wanted <= {name.removesuffix("_") for name in taken}, operation["operationId"]


def test_new_fields_values_and_events_are_read(ada, bo):
    sent = ada.see(ada.invite(bo), after=0)
    known = decode(json.dumps(sent), types.Match)
    assert as_json(known).keys() == sent.keys()
    assert as_json(known)["you"] == sent["you"]

    sent |= {"weather": "rain", "status": "paused"}
    sent["events"].append({"type": "applauded", "seq": 99, "by": [1]})
    sent["hand"]["history"].append({"type": "knocked"})
    match = decode(json.dumps(sent), types.Match)

    assert match.status == "paused"
    assert match.events[:-1] == known.events
    assert isinstance(match.events[-2], types.HandStartedEvent)
    assert match.events[-1] == types.UnknownEvent(type="applauded", seq=99)
    assert match.hand.history[-1].type == "knocked"
    assert decode('{"type": "wave"}', types.ServerMessage).type == "wave"
