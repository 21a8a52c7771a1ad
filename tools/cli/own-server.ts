/**
 * Marks every response of the server that serves the page, which also holds the files that the user has offered. A suite
 * gets 403 in place of such a response, whatever address it came from. The server changes nothing on a request.
 */
export const OWN_SERVER_HEADER = 'jamjar-server';
