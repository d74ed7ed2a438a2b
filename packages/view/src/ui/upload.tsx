/** @jsxImportSource preact */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Connection } from './connection.ts';
import { Progress } from './progress.tsx';

/** Gives the server's id for the file. `fetch` would report no progress. */
function post(address: string, file: File, signal: AbortSignal, onProgress: (bytes: number) => void): Promise<string> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.upload.onprogress = ({ loaded }) => onProgress(loaded);
    request.onloadend = () =>
      request.status === 200
        ? resolve(request.responseText)
        : reject(new Error(request.responseText || 'the connection was lost. Try again.'));
    signal.addEventListener('abort', () => request.abort());
    request.open('POST', address);
    request.send(file);
  });
}

interface Upload {
  /** Sends the form's files. Gives the server's ids for them, or undefined if one was not sent. */
  send(form: FormData): Promise<string[] | undefined>;
  progress: JSX.Element | undefined;
}

/** An upload from a dialog. Closing the dialog stops it. */
export function useUpload(connection: Connection): Upload {
  const [closed] = useState(() => new AbortController());
  const [sent, setSent] = useState<{ bytes: number; total: number }>();
  useEffect(() => () => closed.abort(), []);
  async function send(form: FormData): Promise<string[] | undefined> {
    if (sent) return undefined;
    const files = form.getAll('files').filter((each) => each instanceof File);
    const total = files.reduce((sum, { size }) => sum + size, 0);
    const ids: string[] = [];
    let before = 0;
    setSent({ bytes: 0, total });
    try {
      for (const file of files) {
        const address = connection.address('upload', { name: file.name });
        ids.push(await post(address, file, closed.signal, (bytes) => setSent({ bytes: before + bytes, total })));
        before += file.size;
      }
      return ids;
    } catch (error) {
      if (!closed.signal.aborted) connection.tell(`Not sent: ${(error as Error).message}`);
      return undefined;
    } finally {
      setSent(undefined);
    }
  }
  return { send, progress: sent && <Progress name="Sending" {...sent} /> };
}
