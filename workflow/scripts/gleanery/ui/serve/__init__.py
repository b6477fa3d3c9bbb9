"""The read-only HTTP API and MCP server."""
