import './channels.css';
import { type ReactNode, useEffect } from 'react';
import { sourceLabels } from '../../../sketch/sources.ts';
import { textures } from '../../media.ts';
import { useApp } from '../../store.ts';
import { Card } from './card.tsx';
import { passOf, useSockets } from './samplers.ts';

export function ChannelsPanel(): ReactNode {
  const pass = useApp(({ front }) => passOf(front));
  const sources = useApp(({ sketch }) => sketch.sources);
  // The channels of a buffer that was removed have no tab of their own.
  const sockets = useSockets().filter(
    ({ channel }) => (sources[channel.pass] === undefined ? 'fragment' : channel.pass) === pass,
  );
  useEffect(() => textures.preview(sockets.map(({ channel }) => channel.input)));
  useEffect(() => () => textures.preview([]), []);

  if (sockets.length === 0) {
    return (
      <div className="empty">
        <strong>No channels in {sourceLabels[pass]} yet</strong>
        <p>Declare a sampler, and it gets one. Or drop an image on the page.</p>
        <code>uniform sampler2D uImage;</code>
      </div>
    );
  }
  return (
    <div className="channels">
      {sockets.map((socket) => (
        <Card key={`${socket.channel.pass} ${socket.channel.sampler}`} socket={socket} />
      ))}
    </div>
  );
}
