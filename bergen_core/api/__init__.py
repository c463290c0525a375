"""What every route shares: errors, parsing, paging, rate limits and the schema."""
