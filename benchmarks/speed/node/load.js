// One load generator for both services. Both seats wait for their turns, as in real play, and
// each moves as soon as it hears of the move before.
// Reads a plan on standard input, and prints the moves a second and their latencies.
const http = require("node:http");
const { randomUUID } = require("node:crypto");
const { json } = require("node:stream/consumers");
const { io } = require("socket.io-client");
const { WebSocket } = require("ws");

const agent = new http.Agent({ keepAlive: true });
const MOVES_IN_A_MATCH = 133;
// What sockets are waiting to be sent, for the message if a run gets stuck.
const awaitedNow = new Set();

function call(url, token, body) {
  return new Promise((resolve, reject) => {
    const headers = { "Content-Type": "application/json" };
    if (token) headers.Authorization = `Bearer ${token}`;
    if (token && body) headers["Idempotency-Key"] = randomUUID();
    const request = http.request(url, { agent, headers, method: body ? "POST" : "GET" }, (reply) => {
      const chunks = [];
      reply.on("data", (chunk) => chunks.push(chunk));
      reply.on("end", () => {
        const text = Buffer.concat(chunks).toString();
        if (reply.statusCode === 200) resolve(JSON.parse(text));
        else reject(new Error(`${reply.statusCode} ${text}`));
      });
    });
    request.on("error", reject).end(body && JSON.stringify(body));
  });
}

// As an app has called before it plays. Tokens that the process has not seen all wait in one line.
async function seatHttpTable(plan, matches) {
  for (const token of matches[0].tokens) await call(`${plan.url}/api/v1/me/`, token);
  return httpTable(plan, matches);
}

// A table is a generator of moves. Each is a function that ends when the next mover has heard.
function* httpTable(plan, matches) {
  for (const { id, tokens, moves } of matches) {
    const path = `${plan.url}/api/v1/matches/${id}/`;
    const waitForTurn = (seat) => call(`${path}?wait=25`, tokens[seat]);
    const moveAndWait = (seat, move) => call(`${path}moves/?wait=25`, tokens[seat], move);
    let turns;
    for (const [number, [seat, move]] of moves.entries()) {
      yield async () => {
        if (number === 0) {
          turns = [waitForTurn(0), waitForTurn(1)];
          await turns[seat];
        }
        turns[seat] = moveAndWait(seat, move);
        if (number + 1 === moves.length) return Promise.all(turns);
        const [nextSeat, nextMove] = moves[number + 1];
        const { you } = await turns[nextSeat];
        if (you.legal_moves[0]?.version !== nextMove.version) throw new Error("woken out of turn");
      };
    }
  }
}

// One player's socket. `heard(id, version)` ends once it has been sent that version, or a later one.
function openLine(url, token) {
  const socket = new WebSocket(`${url.replace("http", "ws")}/api/v1/socket/`);
  const versions = new Map();
  let awaited;
  const isHeard = ({ id, version }) => versions.get(id) >= version;
  socket.on("open", () => socket.send(JSON.stringify({ type: "hello", token })));
  socket.on("close", (code) => {
    throw new Error(`closed with ${code}`);
  });
  socket.on("message", (text) => {
    const { type, match, problem } = JSON.parse(text);
    if (type === "refused") throw new Error(problem.detail);
    if (type === "match") versions.set(match.id, match.version);
    if (awaited && isHeard(awaited)) awaited.resolve();
  });
  return {
    move: (id, move) => socket.send(JSON.stringify({ type: "move", id: "m", match_id: id, move })),
    async heard(id, version) {
      const what = `${id} at ${version}, after ${versions.get(id)}`;
      awaitedNow.add(what);
      await new Promise((resolve) => {
        awaited = { id, version, resolve };
        if (isHeard(awaited)) resolve();
      });
      awaitedNow.delete(what);
    },
  };
}

async function seatSocketTable(url, matches) {
  const lines = matches[0].tokens.map((token) => openLine(url, token));
  for (const line of lines) {
    for (const { id } of matches) await line.heard(id, 0);
  }
  return socketTable(matches, lines);
}

function* socketTable(matches, lines) {
  for (const { id, moves } of matches) {
    for (const [number, [seat, move]] of moves.entries()) {
      const [nextSeat, next] = moves[number + 1] ?? [1 - seat, { version: move.version + 1 }];
      yield () => {
        lines[seat].move(id, move);
        return lines[nextSeat].heard(id, next.version);
      };
    }
  }
}

function* peerTable(matches, sockets) {
  for (const { id, secrets } of matches) {
    for (let state = 0; state < MOVES_IN_A_MATCH; state++) {
      const seat = state % 2;
      const playerID = String(seat);
      const payload = { type: "play", args: ["2-4", "left"], playerID, credentials: secrets[seat] };
      yield async () => {
        if (state === 0) await Promise.all(sockets.map((socket, n) => sync(socket, id, n, secrets)));
        const heard = updateOf(sockets[1 - seat], id, state + 1);
        sockets[seat].emit("update", { type: "MAKE_MOVE", payload }, state, id, playerID);
        await heard;
      };
    }
  }
}

function sync(socket, id, seat, secrets) {
  socket.emit("sync", id, String(seat), secrets[seat], 2);
  return new Promise((resolve) => socket.once("sync", resolve));
}

function updateOf(socket, id, stateId) {
  return new Promise((resolve) => {
    socket.on("update", function listen(matchId, state) {
      if (matchId !== id || state._stateID !== stateId) return;
      socket.off("update", listen);
      resolve();
    });
  });
}

async function seatPeerTable(url, matchCount) {
  const matches = [];
  while (matches.length < matchCount) {
    const { matchID: id } = await call(`${url}/games/peer/create`, null, { numPlayers: 2 });
    const secrets = [];
    for (const playerID of ["0", "1"]) {
      const seat = await call(`${url}/games/peer/${id}/join`, null, { playerID, playerName: "p" });
      secrets.push(seat.playerCredentials);
    }
    matches.push({ id, secrets });
  }
  const connect = () => io(`${url}/peer`, { transports: ["websocket"], forceNew: true });
  return peerTable(matches, [connect(), connect()]);
}

async function main() {
  const plan = await json(process.stdin);
  // The peer drops a move that it dislikes in silence, which would otherwise hang the run.
  setTimeout(() => {
    throw new Error(`${plan.way} at ${plan.url} is stuck: ${[...awaitedNow].join("; ")}`);
  }, (plan.warmUp + plan.seconds + 60) * 1000);
  const seat = {
    peer: (count) => seatPeerTable(plan.url, count),
    http: (matches) => seatHttpTable(plan, matches),
    socket: (matches) => seatSocketTable(plan.url, matches),
  }[plan.way];
  const tables = await Promise.all(plan.tables.map(seat));
  // The warm-up goes on until both seats have moved at every table.
  let [from, until, notWarm] = [Infinity, Infinity, tables.length];
  const earliest = performance.now() + plan.warmUp * 1000;
  const latencies = [];
  let ranOut = 0;
  await Promise.all(
    tables.map(async (table) => {
      let made = 0;
      for (const move of table) {
        const sent = performance.now();
        await move();
        const answered = performance.now();
        if (++made === 2 && --notWarm === 0) {
          from = Math.max(answered, earliest);
          until = from + plan.seconds * 1000;
        }
        if (answered > until) return;
        if (answered > from) latencies.push(answered - sent);
      }
      // Two processes may share the connections unevenly, and a few tables then race ahead.
      if (++ranOut > tables.length / 8) throw new Error("too many tables ran out of matches");
    }),
  );
  latencies.sort((a, b) => a - b);
  const at = (share) => latencies[Math.floor(share * latencies.length)];
  console.log(JSON.stringify({ rate: latencies.length / plan.seconds, p50: at(0.5), p99: at(0.99) }));
  process.exit(0);
}

main();
