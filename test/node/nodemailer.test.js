import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { simpleParser } from 'mailparser';
import nodemailer from 'nodemailer';
import { SMTPServer } from 'smtp-server';
import { toEmailText } from '../../src/index.js';
import { nodemailerPlugin } from '../../src/node/index.js';

const HTML = `${readFileSync('test/fixtures/email/receipt.html', 'utf8')}<p>From ${'the quay, '.repeat(20)}<p>.`;
const received = [];
const server = new SMTPServer({
  authOptional: true,
  disabledCommands: ['STARTTLS'],
  disableReverseLookup: true,
  onData(stream, _session, done) {
    simpleParser(stream, { skipHtmlToText: true }).then((mail) => {
      received.push(mail);
      done();
    }, done);
  },
});

beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => new Promise((resolve) => server.close(resolve)));

async function send(message, options) {
  const transporter = nodemailer.createTransport({ host: '127.0.0.1', port: server.server.address().port });
  transporter.use('compile', nodemailerPlugin(options));
  await transporter.sendMail({ from: 'shop@example.com', to: 'robin@example.com', ...message });
  return received.pop();
}

test.each([
  ['a string', () => HTML],
  ['a buffer', () => Buffer.from(HTML)],
  ['a stream', () => Readable.from([Buffer.from(HTML)])],
])('the text part of %s arrives intact', async (_name, makeHtml) => {
  const mail = await send({ html: makeHtml() });
  expect(mail.text).toBe(toEmailText(HTML));
  expect(mail.html).toBe(HTML);
});

test('a flowed part is labelled, so that the recipient unwraps it', async () => {
  expect((await send({ html: HTML }, { flowed: true })).text).toBe(toEmailText(HTML, { wrap: false }));
});

test('a text part that is already there stays', async () => {
  expect((await send({ html: HTML, text: 'Our own words' })).text).toBe('Our own words');
});

const RAW =
  'Content-Type: text/html; charset=iso-8859-1\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n<p>Caf=E9';

test.each([
  ['a string', () => RAW],
  ['a stream', () => Readable.from([Buffer.from(RAW)])],
])('a raw HTML part in %s is decoded', async (_name, makeRaw) => {
  expect(await send({ html: { raw: makeRaw() } })).toMatchObject({ text: 'Café', html: '<p>Café' });
});

test.each([
  { contentType: 'Text/Plain; charset=utf-8', content: 'Our own words' },
  { content: 'Our own words' },
  { path: 'data:text/plain,Our%20own%20words' },
  { raw: 'Content-Type: text/plain\r\n\r\nOur own words' },
])('the alternative %j is the only text part', async (alternative) => {
  expect((await send({ html: HTML, alternatives: [alternative] })).text).toBe('Our own words');
});

test.each([
  { contentType: 'text/markdown', content: 'other' },
  { filename: 'a.ics', content: 'other' },
  { raw: 'Content-Type: text/markdown\r\n\r\nother' },
])('the alternative %j is no text part', async (alternative) => {
  expect((await send({ html: '<p>Tea', alternatives: [alternative] })).text).toBe('Tea');
});

test('a transport that builds no MIME gets flowed text as a string', async () => {
  const transporter = nodemailer.createTransport({ jsonTransport: true });
  transporter.use('compile', nodemailerPlugin({ flowed: true }));
  const { message } = await transporter.sendMail({ to: 'robin@example.com', html: HTML });
  expect(JSON.parse(message).text).toBe(toEmailText(HTML, { flowed: true }));
});

test('errors reach the sender', async () => {
  expect(() => nodemailerPlugin({ wrap: 0 })).toThrow(expect.objectContaining({ code: 'INVALID_OPTION' }));
  await expect(send({ html: HTML }, { maxInputLength: 9 })).rejects.toMatchObject({ code: 'INPUT_TOO_LONG' });
});
