// LangChain reads these to switch on tracing or to reroute model calls, and a variable is not the user's choice.
for (const name of Object.keys(process.env)) {
  if (/^(LANGSMITH|LANGCHAIN|OPENAI|AZURE_OPENAI)_/i.test(name)) delete process.env[name];
}
