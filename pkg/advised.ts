// The core can't hand a party back, since it never gets an attack's own `data`. So its advice is written in here.
import type * as T from "./generated/types.js";

/** One condition needs no list. */
const written = (any: T.AdvisedWhen[]) => (any.length === 1 && any[0]) || any;

function advisedMember(member: T.Member, { order, actions: plan, firstHit: riders }: T.Choice): T.Member {
  const inOrder = <Entry>(list: readonly Entry[]) => order.flatMap((at) => list[at] ?? []);
  const advisedAction = (action: T.MemberAction, at: number) => {
    const when = plan.find(({ index }) => index === at)?.when;
    return when && !action.when ? { ...action, when: written(when) } : action;
  };
  const advisedRider = (rider: T.FirstHit, at: number) => {
    const { when, criticalOnly: waits, actions } = riders[at] ?? {};
    return {
      ...rider,
      ...(when && !rider.when && { when: written(when) }),
      ...(waits && !rider.criticalOnly && { criticalOnly: Object.keys(written(waits)).length === 0 || written(waits) }),
      ...(actions && { actions: actions.map((action) => order.indexOf(action)) }),
    };
  };
  const { actions, firstHit, state } = member;
  return {
    ...member,
    ...(actions && { actions: inOrder(actions.map(advisedAction)) }),
    ...(firstHit && { firstHit: firstHit.map(advisedRider) }),
    ...(state && {
      state: { ...state, copies: state.copies.map((copy) => ({ ...copy, actions: inOrder(copy.actions) })) },
    }),
  };
}

/** @internal */
export function advisedParty(party: readonly T.Member[], { members }: T.AdviceFigures): T.Member[] {
  return party.map((member, index) => (members[index] ? advisedMember(member, members[index].best) : member));
}
