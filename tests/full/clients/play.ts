import createClient from "openapi-fetch";
import type { paths } from "./schema.js";

function answer<Data>({ data, error }: { data?: Data; error?: { detail: string } }): Data {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

/** Signs up and plays a match greedily. Nothing here is cast, and nothing optional is sent. */
export async function play(baseUrl: string, username: string) {
  const stranger = createClient<paths>({ baseUrl });
  const account = { username, password: "correct horse battery" };
  const { token } = answer(await stranger.POST("/api/v1/players/", { body: account }));
  const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

  let match = answer(await api.POST("/api/v1/matches/", { body: {} }));
  const path = { match_id: match.id };
  let headerPoints = 0;
  while (match.status === "active" && match.you) {
    const moves = match.you.legal_moves.sort((one, other) => other.points - one.points);
    if (moves.length === 0) {
      const params = { path, query: { wait: 25 } };
      match = answer(await api.GET("/api/v1/matches/{match_id}/", { params }));
    } else {
      const points: number = match.you.legal_moves[0].points;
      headerPoints += points;
      const request = { params: { path }, body: moves[0] };
      match = answer(await api.POST("/api/v1/matches/{match_id}/moves/", request));
    }
  }

  const events = answer(await api.GET("/api/v1/matches/{match_id}/events/", { params: { path } }));
  const scored = events.results.flatMap((event) =>
    event.type === "played" && event.seat === 0 ? [event.points] : [],
  );
  return { reason: match.result?.reason, headerPoints, scored };
}

/** Never called: these only have to compile, or not to. */
export async function otherRequests(api: ReturnType<typeof createClient<paths>>) {
  await api.POST("/api/v1/matches/quick/", { body: {} });
  await api.POST("/api/v1/matches/", { body: { rules: { target: 5 } } });
  await api.POST("/api/v1/matches/{match_id}/join/", { params: { path: { match_id: "" } }, body: {} });
  // @ts-expect-error There is no such visibility.
  await api.POST("/api/v1/matches/", { body: { visibility: "secret" } });
}
