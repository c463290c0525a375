const docs = SwaggerUIBundle({
  url: "/api/v1/schema/",
  dom_id: "#docs",
  deepLinking: true,
  tryItOutEnabled: true,
  displayOperationId: true,
  defaultModelsExpandDepth: 0,
  // Otherwise the page sends the schema's address to swagger.io for a badge.
  validatorUrl: null,
  responseInterceptor(response) {
    // Whoever has just been given a token wants to make the next call with it.
    if (response.status === 201 && response.body?.token) {
      docs.preauthorizeApiKey("bearer", response.body.token);
    }
    return response;
  },
});
