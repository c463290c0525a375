// One load generator for both services: each table makes its next move when the last is answered.
// Reads a plan on standard input, and prints the moves a second and their latencies.
const fs = require("node:fs");
const http = require("node:http");
const { io } = require("socket.io-client");

const plan = JSON.parse(fs.readFileSync(0, "utf8"));
const agent = new http.Agent({ keepAlive: true });
const MOVES_IN_A_MATCH = 133;

function call(url, token, body) {
  return new Promise((resolve, reject) => {
    const headers = { "Content-Type": "application/json" };
    if (token) headers.Authorization = `Bearer ${token}`;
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

// A table is a generator of moves. Each is a function that ends when the mover has the answer.
function* bergenTable(matches, number) {
  const url = plan.urls[number % plan.urls.length];
  for (const { id, tokens, moves } of matches) {
    const path = `${url}/api/v1/matches/${id}/`;
    for (const [seat, move] of moves) {
      yield async () => {
        if (plan.readFirst) await call(path, tokens[seat]);
        await call(`${path}moves/`, tokens[seat], move);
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
        const answered = updateOf(sockets[seat], id, state + 1);
        sockets[seat].emit("update", { type: "MAKE_MOVE", payload }, state, id, playerID);
        await answered;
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
    socket.on("update", function heard(matchId, state) {
      if (matchId !== id || state._stateID !== stateId) return;
      socket.off("update", heard);
      resolve();
    });
  });
}

async function seatPeerTable(matchCount) {
  const [url] = plan.urls;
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
  const tables = plan.peer
    ? await Promise.all(plan.tables.map(seatPeerTable))
    : plan.tables.map(bergenTable);
  const from = performance.now() + plan.warmUp * 1000;
  const until = from + plan.seconds * 1000;
  const latencies = [];
  await Promise.all(
    tables.map(async (table) => {
      for (const move of table) {
        const sent = performance.now();
        await move();
        const answered = performance.now();
        if (answered > until) return;
        if (answered > from) latencies.push(answered - sent);
      }
      throw new Error("a table ran out of matches");
    }),
  );
  latencies.sort((a, b) => a - b);
  const at = (share) => latencies[Math.floor(share * latencies.length)];
  console.log(JSON.stringify({ rate: latencies.length / plan.seconds, p50: at(0.5), p99: at(0.99) }));
  process.exit(0);
}

// The peer drops a move that it dislikes in silence, which would otherwise hang the run.
setTimeout(() => process.exit(1), (plan.warmUp + plan.seconds + 120) * 1000);
main();
