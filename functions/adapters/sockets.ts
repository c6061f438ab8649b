/** The open WebSockets, by id. Neither call throws or waits long, whatever has become of the socket. */
export interface Sockets {
  send(id: string, text: string): Promise<void>;
  close(id: string): Promise<void>;
}
