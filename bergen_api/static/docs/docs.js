/** Mends some of Swagger UI's parts for screen readers and keyboards. */
function accessibleParts({ React: { createElement } }) {
  return {
    components: {
      // It would be a link inside a button. Opening an operation still puts it in the address.
      DeepLink: ({ text }) => createElement("a", { className: "nostyle" }, text),
      // A long example scrolls, which a keyboard can do only if it can have the focus.
      PlainTextViewer: ({ className = "", children }) =>
        createElement("pre", { className: `microlight ${className}`, tabIndex: 0 }, children),
    },
    wrapComponents: {
      ExamplesSelect: (Menu) => (props) =>
        createElement("label", { "aria-label": "Example" }, createElement(Menu, props)),
      TextArea: (Area) => (props) =>
        createElement(Area, { ...props, "aria-label": "Request body" }),
    },
  };
}

const dark = matchMedia("(prefers-color-scheme: dark)");
const followScheme = () => document.documentElement.classList.toggle("dark-mode", dark.matches);
dark.addEventListener("change", followScheme);
followScheme();

const docs = SwaggerUIBundle({
  url: "/api/v1/schema/",
  dom_id: "#docs",
  deepLinking: true,
  persistAuthorization: true,
  plugins: [accessibleParts],
  // Its colours for numbers are too dim to read.
  syntaxHighlight: false,
  tryItOutEnabled: true,
  displayOperationId: true,
  defaultModelsExpandDepth: 0,
  // Otherwise the page sends the schema's address to swagger.io for a badge.
  validatorUrl: null,
  responseInterceptor(response) {
    // Whoever has just been given a token wants to make the next call with it.
    if (response.status === 201 && response.body?.token) {
      const schema = docs.specSelectors.securityDefinitions().get("bearer");
      const bearer = { name: "bearer", schema, value: response.body.token };
      // Unlike `preauthorizeApiKey`, this keeps the token over a reload, as the dialog does.
      docs.authActions.authorizeWithPersistOption({ bearer });
    }
    return response;
  },
});
