/** Plays and reviews a match on the service at `origin`, with a spectator's stream beside it. */
async function playMatch(origin, username) {
  let token;

  async function send(method, path, body) {
    const headers = { "Content-Type": "application/json" };
    if (token) headers.Authorization = `Bearer ${token}`;
    if (body) headers["Idempotency-Key"] = crypto.randomUUID();
    const response = await fetch(origin + path, { method, headers, body: JSON.stringify(body) });
    return { status: response.status, headers: response.headers, body: await response.json() };
  }

  const account = { username, password: "correct horse battery" };
  token = (await send("POST", "/api/v1/players/", account)).body.token;
  const refusal = (await send("POST", "/api/v1/matches/", { colour: "red" })).body;
  const created = await send("POST", "/api/v1/matches/", {
    opponents: [{ kind: "cpu", level: "expert" }],
    rules: { preset: "short" },
  });
  const path = created.headers.get("Location");

  const events = [];
  const stream = new EventSource(`${origin}${path}stream/`);
  const lastEvent = new Promise((resolve, reject) => {
    stream.onerror = () => reject(new Error("The stream broke."));
    stream.onmessage = ({ data }) => {
      events.push(JSON.parse(data));
      if (events.at(-1).type === "ratings_updated") resolve(stream.close());
    };
  });
  // A proxy that collects the stream would hold this back until the match was over.
  await new Promise((resolve) => stream.addEventListener("message", resolve));

  let match = created.body;
  while (match.status === "active") {
    const [move] = match.you.legal_moves;
    const answer = move ? send("POST", `${path}moves/`, move) : send("GET", `${path}?wait=25`);
    match = (await answer).body;
  }
  await lastEvent;

  let review;
  do {
    await new Promise((resolve) => setTimeout(resolve, 200));
    review = await send("GET", `${path}review/`);
  } while (review.status === 202);
  return { token, refusal, match, events, review: review.body };
}
