from bergen_api.openapi.operation import Operation, answer

OPERATIONS = {
    "GET /api/v1/": Operation(
        "get_links",
        "Find the other routes",
        "A place to start from.",
        {200: answer("Links", "Absolute links, by name.")},
        ignores_caller=True,
    ),
    "GET /api/v1/rules/": Operation(
        "get_rules",
        "Read the presets, options, levels and limits",
        "All that a client needs to offer a new match.",
        {200: answer("RulesMenu", "What this service offers.")},
        ignores_caller=True,
    ),
    "GET /api/v1/schema/": Operation(
        "get_schema",
        "Read this schema",
        "Give it to an OpenAPI generator to make a client.",
        {200: answer("OpenApiDocument", "OpenAPI 3.1, as JSON.")},
        ignores_caller=True,
    ),
    "GET /healthz/": Operation(
        "get_health",
        "Is the process up?",
        "Without a token, this touches neither the database nor the broker.",
        {200: answer("Health", "It is up.")},
        ignores_caller=True,
    ),
    "GET /readyz/": Operation(
        "get_readiness",
        "Can it take moves?",
        "Moves need only the database. Without the broker or workers the status is `degraded`.",
        {200: answer("Readiness", "It can.")},
        ignores_caller=True,
    ),
}
