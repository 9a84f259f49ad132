// Runs in the query page. Asks for an API key where the server needs one, and keeps it for as long as the tab lasts.
/* global document, fetch, location, sessionStorage, YogaGraphiQL */

globalThis.renderSignedIn = async (root, options) => {
  let key = sessionStorage.getItem("throughline:key");
  const headers = () => (key ? { Authorization: `Bearer ${key}` } : {});
  while ((await ping(headers())).status === 401) key = await askForKey(root, key !== null);
  if (key) sessionStorage.setItem("throughline:key", key);
  root.replaceChildren();
  YogaGraphiQL.renderYogaGraphiQL(root, { ...options, additionalHeaders: headers(), connectionParams: headers() });
};

function ping(headers) {
  const body = JSON.stringify({ query: "{ __typename }" });
  return fetch(location.pathname, {
    method: "POST",
    headers: { ...headers, "Content-Type": "application/json" },
    body,
  });
}

function askForKey(root, refused) {
  root.innerHTML = `<form style="margin: 20vh auto; width: fit-content; font: 1rem system-ui">
    <p role="alert">${refused ? "That key is unknown or has been revoked." : "This server needs an API key."}</p>
    <label>API key <input type="password" size="40" required pattern="\\s*\\w+\\s*" title="Such as tl_4f9a…"></label>
    <button>Open</button>
  </form>`;
  const input = document.querySelector("input");
  input.focus();
  return new Promise((resolve) => {
    input.form.onsubmit = (event) => {
      event.preventDefault();
      resolve(input.value.trim());
    };
  });
}
