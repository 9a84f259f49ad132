# Checks the example operations against the SDL, and types them for the tests that run them.
schema: schema/schema.graphql
documents: schema/examples.graphql
generates:
  test/graphql/examples.generated.ts:
    plugins: [typescript, typescript-operations, typed-document-node]
    config:
      onlyOperationTypes: true
      enumsAsTypes: true
      useTypeImports: true
      skipTypename: true
      strictScalars: true
      scalars:
        JSONObject: Record<string, unknown>
