# Checks the example operations and the workbench's against the SDL, and types them.
schema: schema/schema.graphql
generates:
  test/graphql/examples.generated.ts:
    documents: schema/examples.graphql
    plugins: [typescript, typescript-operations, typed-document-node]
    config: &types
      onlyOperationTypes: true
      enumsAsTypes: true
      useTypeImports: true
      skipTypename: true
      strictScalars: true
      scalars:
        JSONObject: Record<string, unknown>
  web/api/operations.generated.ts:
    documents: web/**/*.graphql
    plugins: [typescript, typescript-operations, typed-document-node]
    config:
      <<: *types
      documentMode: graphQLTag
      gqlImport: ./gql.js#gql
      documentNodeImport: ./gql.js#Operation
      disableDescriptions: true
      inlineFragmentTypes: combine
