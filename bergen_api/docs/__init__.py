"""The API's account of itself: its front door, its OpenAPI schema, and the pages that show it."""
