// Who may manage a team.

import { myId } from "../core/device.js";

/** Whether the player is one of its admins. @param {Play.Team} team */
export const isAdminOf = ({ members }) =>
  members.some(({ userId, role }) => userId === myId() && role === "admin");
