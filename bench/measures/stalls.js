// Another table's slowest entry, while each heavy request or job runs at its limit.
import { coach } from "../stalls/coach.js";
import { archive, club, history, members, sheets, spreadsheet } from "../stalls/groups.js";
import { connections, game, names } from "../stalls/requests.js";
import { backup, purge } from "../stalls/upkeep.js";

export default { purge, backup, names, connections, game, history, members, sheets, spreadsheet, archive, club, coach };
