import pytest

from tests.openapi.contract import Contract


@pytest.fixture
def schema(anyone):
    return anyone.read("schema/")


@pytest.fixture
def contract(anyone, schema):
    """From here on, every answer that `anyone` or their players get is held to the schema."""
    contract = Contract(schema)
    anyone.http.event_hooks["response"].append(contract.check)
    return contract
