// The peer: boardgame.io on PostgreSQL, playing a game with no rules and a state like Bergen's.
// Usage: node peer.js PORT DATABASE_URL
const { Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const [port, databaseUrl] = process.argv.slice(2);
const MOVES_IN_A_HAND = 21;

const tiles = [];
for (let low = 0; low < 7; low++) {
  for (let high = low; high < 7; high++) tiles.push(`${low}-${high}`);
}

const game = {
  name: "peer",
  disableUndo: true,
  setup: () => ({
    seatTiles: [tiles.slice(0, 6), tiles.slice(6, 12)],
    boneyard: tiles.slice(12),
    scores: [0, 0],
    history: [],
  }),
  moves: {
    play: ({ G, playerID }, tile, end) => {
      if (G.history.length === MOVES_IN_A_HAND) G.history = [];
      const seat = Number(playerID);
      G.history.push({ type: "played", seat, tile, end, header: null, points: 0, scores: [0, 0] });
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
};

const db = new PostgresStore(databaseUrl, { logging: false, pool: { max: 8 } });
Server({ games: [game], db, origins: false }).run({
  port: { host: "127.0.0.1", port: Number(port) },
});
