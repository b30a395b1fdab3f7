"""Lists and calls the tools of a module's `server` through an in-memory client, and prints what it saw as JSON."""

import asyncio
import importlib
import json
import sys

import fastmcp
from mcp.shared.memory import create_connected_server_and_client_session


async def describe(session, tool, argument):
    takes_id = "id" in tool.inputSchema.get("properties", {})
    result = await session.call_tool(tool.name, {"id": argument} if takes_id else {})
    return {
        "name": tool.name,
        "annotations": tool.annotations.model_dump(by_alias=True, exclude_none=True) if tool.annotations else {},
        "takesId": takes_id,
        "answer": result.content[0].text,
    }


async def describe_all(session, argument):
    return [await describe(session, tool, argument) for tool in (await session.list_tools()).tools]


async def serve(server, argument):
    if isinstance(server, fastmcp.FastMCP):
        async with fastmcp.Client(server) as client:
            return await describe_all(client.session, argument)
    async with create_connected_server_and_client_session(server) as session:
        return await describe_all(session, argument)


if __name__ == "__main__":
    folder, module, argument = sys.argv[1:]
    sys.path.insert(0, folder)
    print(json.dumps(asyncio.run(serve(importlib.import_module(module).server, argument))))
