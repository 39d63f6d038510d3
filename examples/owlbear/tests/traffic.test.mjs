// Every hit lands exactly once, whoever is in the room and whatever the network does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { never, refusal } from "./host/room.mjs";
import { answered, enter, eventually, make, press, prop, refused, table, turnTo, unfold } from "./table.mjs";

const isWrite = ({ id }) => id === "OBR_SCENE_ITEMS_UPDATE_ITEMS";
const isRequest = ({ data }) => data.channel?.endsWith("/requests");
const isReply = ({ data }) => data.channel?.endsWith("/replies");
const writers = (room) => [...new Set(room.calls.filter(isWrite).map(({ client }) => client.player.name))];

/** A door of 50 hit points, and people who each have its menu open. */
async function atTheDoor(t, people, options) {
  const { room, seat, state } = await table(t, [prop("door", { preset: "door", hp: 50 })], options);
  const clients = [];
  for (const [name, role] of Object.entries(people)) clients.push(await seat(name, role));
  const menus = await Promise.all(clients.map((client) => client.openMenu("Break", "door")));
  return { room, seat, clients, menus, hp: () => state("door").target.hp };
}

/** Holds requests and writes back until that many clients have made one, and lets them go together. */
function atOnce(room, count) {
  const senders = new Set();
  room.network = async (call, answer) => {
    // The keeper broadcasts nothing of its own.
    if (isRequest(call) || isWrite(call)) await eventually(() => senders.add(call.client).size >= count);
    return answer();
  };
}

for (const [who, people, keeper] of [
  ["a GM and a player", { Gil: "GM", Ann: "PLAYER" }, "Gil"],
  ["two GMs and a player", { Hal: "GM", Gil: "GM", Ann: "PLAYER" }, "Gil"],
  ["two players with no GM", { Bo: "PLAYER", Ann: "PLAYER" }, "Ann"],
]) {
  test(`${who} hit at once, and one client writes every hit`, async (t) => {
    const { room, menus, hp } = await atTheDoor(t, people);
    atOnce(room, menus.length);
    for (const damage of ["5", "2"]) await Promise.all(menus.map((menu) => enter(menu, "Damage", damage)));
    await Promise.all(menus.map(answered));
    assert.equal(hp(), 50 - 7 * menus.length);
    assert.deepEqual(writers(room), [keeper]);
  });
}

test("a second GM's edit and a player's hit at once both land, and the keeper writes what that GM makes", async (t) => {
  const { room, clients, menus, hp } = await atTheDoor(t, { Gil: "GM", Hal: "GM", Ann: "PLAYER" });
  await unfold(await turnTo(menus[1], "GM"));
  atOnce(room, 2);
  await Promise.all([enter(menus[1], "AC", "19"), enter(menus[2], "Damage", "5")]);
  await Promise.all(menus.map(answered));
  await menus[0].getByText("45/50 damaged · AC 19").waitFor();
  room.items.push(prop("crate"));
  await make(clients[1], ["crate"]);
  assert.deepEqual([hp(), writers(room)], [45, ["Gil"]]);
});

test("two GMs who end the round together end it once", async (t) => {
  const { room, clients, menus, hp } = await atTheDoor(t, { Gil: "GM", Hal: "GM" });
  await enter(await turnTo(menus[0], "Fire"), "Damage a round", "2");
  await answered(menus[0]);
  atOnce(room, 2);
  const popovers = await Promise.all(clients.map((client) => client.openAction()));
  for (const popover of popovers) await popover.getByText("when you end the round").waitFor();
  await Promise.all(popovers.map((popover) => press(popover, "End round")));
  await Promise.all(popovers.map(answered));
  assert.equal(hp(), 46);
});

test("a rate limit on each kind of call loses no hit and no bar", async (t) => {
  const { room, clients, menus, hp } = await atTheDoor(t, { Gil: "GM", Ann: "PLAYER" });
  const refused = new Set();
  room.network = (call, answer) => {
    const kind = `${call.client.player.name} ${call.id} ${call.data.channel}`;
    if (refused.has(kind)) return answer();
    refused.add(kind);
    throw refusal("RateLimitHit");
  };
  await enter(menus[1], "Damage", "25");
  await answered(menus[1]);
  assert.equal(hp(), 25);
  assert.equal(room.calls.filter(isWrite).length, 2);
  for (const client of clients) await eventually(() => client.bar("door"), ["25/50 damaged", 0.5]);
});

test("a write that is tried again keeps what another extension wrote meanwhile", async (t) => {
  const { room, menus, hp } = await atTheDoor(t, { Gil: "GM" });
  room.network = (call, answer) => {
    const { metadata } = room.item("door");
    if (!isWrite(call) || metadata.late) return answer();
    room.change("door", { metadata: { ...metadata, late: true } });
    throw refusal("RateLimitHit");
  };
  await enter(menus[0], "Damage", "5");
  await answered(menus[0]);
  assert.deepEqual([hp(), room.item("door").metadata.late], [45, true]);
});

test("a hit lands though its menu closes while everything is rate-limited, and the player is told to wait", async (t) => {
  const { room, clients, menus, hp } = await atTheDoor(t, { Gil: "GM", Ann: "PLAYER" }, { hurried: true });
  await menus[1].getByRole("article").waitFor();
  room.network = (call, answer) => {
    if (call.id === "OBR_NOTIFICATION_SHOW" || clients[1].notifications.length > 0) return answer();
    throw refusal("RateLimitHit");
  };
  await enter(menus[1], "Damage", "5");
  await clients[1].close("menu");
  await eventually(hp, 45);
  assert.match(clients[1].notifications[0], /still trying/);
});

test("a request that is sent again, because its reply was lost, lands once", async (t) => {
  const { room, menus, hp } = await atTheDoor(t, { Gil: "GM", Ann: "PLAYER" });
  room.network = (call, answer) => (isReply(call) && room.calls.filter(isReply).length < 2 ? {} : answer());
  await enter(menus[1], "Damage", "5");
  await answered(menus[1]);
  assert.ok(room.calls.filter(isRequest).length >= 2);
  assert.equal(hp(), 45);
});

test("a write that lands but times out is not applied again", async (t) => {
  const { room, menus, hp } = await atTheDoor(t, { Gil: "GM" });
  room.network = (call, answer) => (isWrite(call) ? answer().then(() => never) : answer());
  await enter(menus[0], "Damage", "5");
  await answered(menus[0]);
  assert.equal(hp(), 45);
});

test("a client whose first calls time out still starts", async (t) => {
  const { room, seat } = await table(t, [prop("door", { preset: "door" })]);
  room.network = () => never;
  const seating = seat("Gil", "GM");
  const made = (id) => room.calls.filter((call) => call.id === id).length;
  await eventually(() => made("OBR_PARTY_GET_PLAYERS") > 0);
  room.network = (_, answer) => answer();
  const gm = await seating;
  await eventually(() => gm.bar("door"), ["16/16 intact", 1]);
});

for (const [when, stalls, wrote] of [
  ["before writing", isWrite, ["Gil", "Ann"]],
  ["between writing and replying", isReply, ["Gil"]],
]) {
  test(`when the GM leaves ${when}, the hit lands once`, async (t) => {
    const { room, clients, menus, hp } = await atTheDoor(t, { Gil: "GM", Ann: "PLAYER" });
    room.network = (call, answer) => (stalls(call) && call.client === clients[0] ? never : answer());
    await enter(menus[1], "Damage", "5");
    await eventually(() => room.calls.some(stalls));
    await clients[0].leave();
    await answered(menus[1]);
    assert.deepEqual([hp(), writers(room)], [45, wrote]);
  });
}

test("a keeper who is held up by a rate limit gives way to a GM who arrives", async (t) => {
  const { room, seat, clients, menus, hp } = await atTheDoor(t, { Ann: "PLAYER" });
  const annsWrites = () => room.calls.filter((call) => isWrite(call) && call.client === clients[0]).length;
  room.network = (call, answer) => {
    if (isWrite(call) && call.client === clients[0]) throw refusal("RateLimitHit");
    return answer();
  };
  await enter(menus[0], "Damage", "5");
  await eventually(() => annsWrites() > 0);
  await seat("Gil", "GM");
  await answered(menus[0]);
  assert.deepEqual([hp(), writers(room)], [45, ["Ann", "Gil"]]);
});

test("the keeper refuses a player who has lost the permission, or asks for what is the GM's", async (t) => {
  const { room, clients, menus, hp } = await atTheDoor(t, { Gil: "GM", Ann: "PLAYER" });
  await menus[1].getByRole("article").waitFor();
  assert.equal(await menus[1].getByRole("tab", { name: "GM" }).count(), 0);
  room.permissions = [];
  assert.equal(clients[1].offered("door").size, 0);
  await enter(menus[1], "Damage", "5");
  await refused(menus[1], "The room's permissions don't let you change that.");

  room.permissions = ["PROP_UPDATE"];
  const actions = [{ kind: "remove" }, { kind: "extinguish" }, { kind: "repair" }, { kind: "force", dc: 1 }];
  actions.push({ kind: "edit", changes: { hp: 1 } }, { kind: "hit", spell: "fireball", allow: true });
  for (const action of actions) {
    const id = action.kind;
    const data = { channel: "sunderkit.breakables/requests", data: { id, props: ["door"], action } };
    room.answer({ client: clients[1], id: "OBR_BROADCAST_SEND_MESSAGE", data });
    await eventually(() => room.calls.findLast(isReply).data.data, { id, refusal: "Only a GM can do that." });
  }
  assert.deepEqual([hp(), writers(room)], [50, []]);
});

test("hits that wait their turn still land after their player has left", async (t) => {
  const { room, clients, menus, hp } = await atTheDoor(t, { Gil: "GM", Ann: "PLAYER" });
  room.network = async (call, answer) => {
    if (isWrite(call)) await eventually(() => room.clients.length, 1);
    return answer();
  };
  for (const damage of ["1", "2", "4"]) await enter(menus[1], "Damage", damage);
  await eventually(() => new Set(room.calls.filter(isRequest).map(({ data }) => data.data.id)).size, 3);
  await clients[1].leave();
  await eventually(hp, 43);
});
