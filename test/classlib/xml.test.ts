import { readEvents } from '../../runtime/classlib/xml/events.ts';

const eventsOf = (text) => readEvents(text, { namespaces: true, prefixes: false }).events;

test('a namespace may be written with an entity, as Adobe Illustrator does', () => {
  const uri = 'http://www.w3.org/2000/svg';
  const body = '<g a:b="c"/>'.repeat(5000);
  const events = eventsOf(`<!DOCTYPE svg [<!ENTITY ns "${uri}">]><svg xmlns="&ns;" xmlns:a="&ns;#a">${body}</svg>`);
  expect(events.slice(1, 5)).toMatchObject([
    { kind: 'startPrefixMapping', prefix: '', uri },
    { kind: 'startPrefixMapping', prefix: 'a', uri: `${uri}#a` },
    { qName: 'svg', uri },
    { qName: 'g', uri, attributes: [{ uri: `${uri}#a`, localName: 'b' }] },
  ]);
  expect(events.at(-1).kind).toBe('endDocument');
});

test('a long namespace, which each attribute would copy, is refused', () => {
  expect(eventsOf(`<a xmlns:b="${'u'.repeat(1000)}"/>`).at(-1).kind).toBe('endDocument');
  expect(eventsOf(`<a xmlns:b="${'u'.repeat(1001)}"/>`).at(-1).kind).toBe('fatalError');
});

test('the first declaration of an attribute decides its type and its default', () => {
  const dtd = '<!ATTLIST a b CDATA #IMPLIED c NMTOKENS " x  y "><!ATTLIST a b CDATA "late" c CDATA "late">';
  expect(eventsOf(`<!DOCTYPE a [${dtd}]><a/>`)[1].attributes).toMatchObject([
    { qName: 'c', type: 'NMTOKENS', value: 'x y' },
  ]);
});
