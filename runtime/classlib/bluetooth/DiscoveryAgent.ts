/** Each inquiry and search calls its listener on a thread of its own, since games block the event thread to wait for it. */
import { slot } from '../../api/core/context.ts';
import { after, continuation, type Flow } from '../../api/core/flow.ts';
import { javaClass, javaInterface } from '../../jvm/binding/declaration.ts';
import { invoke, newObject } from '../../jvm/binding/helpers.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import { identityOf } from '../../kernel/radio.ts';
import { checkArgument, nonNull } from '../cldc/checks.ts';
import { ATTRIBUTE, checkSecurity, urlOf } from './addresses.ts';
import { limitOf, reportingFailure, THREAD_NAME } from './air.ts';
import { newDeviceClass } from './DeviceClass.ts';
import { intConstants, stateException } from './exceptions.ts';
import {
  ACCESS,
  cachedPeers,
  checkAccessCode,
  endInquiry,
  type Inquiry,
  newInquiry,
  nextSighting,
  type Sighting,
} from './inquiries.ts';
import { type RemoteDevice, remoteDeviceOf } from './RemoteDevice.ts';
import { checkedIds, newServiceRecord, only } from './ServiceRecord.ts';
import { type Attributes, holdsUuid } from './sdp.ts';
import { endSearch, fetchRecords, newSearch, type Search } from './searches.ts';

const NAME = 'javax/bluetooth/DiscoveryAgent';
const LISTENER = 'javax/bluetooth/DiscoveryListener';
const LISTS = { CACHED: 0, PREKNOWN: 1 };
const DEFAULT_ATTRIBUTES = [0, 1, 2, 3, 4];
const OUTCOME = {
  INQUIRY_COMPLETED: 0,
  SERVICE_SEARCH_COMPLETED: 1,
  SERVICE_SEARCH_TERMINATED: 2,
  SERVICE_SEARCH_ERROR: 3,
  SERVICE_SEARCH_NO_RECORDS: 4,
  INQUIRY_TERMINATED: 5,
  SERVICE_SEARCH_DEVICE_NOT_REACHABLE: 6,
  INQUIRY_ERROR: 7,
};

interface Scan {
  readonly inquiry: Inquiry;
  readonly listener: JavaObject;
}

interface Transaction {
  readonly transactionId: number;
  readonly search: Search;
  readonly listener: JavaObject;
  readonly hostDevice: RemoteDevice;
  readonly uuids: bigint[];
  readonly ids: number[];
}

interface Selection {
  readonly inquiry: Inquiry;
  readonly uuid: bigint;
  readonly security: number;
  readonly isMaster: boolean;
  address: string;
}

export const discoveryAgent = slot('bluetooth.agent', () => newObject(NAME));
const work = slot('bluetooth.agentWork', () => ({
  scan: null as Scan | null,
  transactions: new Map<number, Transaction>(),
  lastId: 0,
}));

const continueScan = continuation(
  'DiscoveryAgent.continueScan',
  (scan: Scan): Flow<unknown> => after(nextSighting.run(scan.inquiry, undefined), tellOfDevice, scan),
);

const tellOfDevice = continuation(
  'DiscoveryAgent.tellOfDevice',
  (scan: Scan, found: Sighting | null): Flow<unknown> => {
    const { listener } = scan;
    if (found) {
      const device = [remoteDeviceOf(found.peerId), newDeviceClass(found.classOfDevice)] as const;
      const call = invoke(LISTENER, listener, 'void deviceDiscovered(RemoteDevice?, DeviceClass?)', ...device);
      return after(reportingFailure(call), continueScan, scan);
    }
    const isCancelled = work().scan !== scan;
    if (!isCancelled) work().scan = null;
    const outcome = isCancelled ? OUTCOME.INQUIRY_TERMINATED : OUTCOME.INQUIRY_COMPLETED;
    return invoke(LISTENER, listener, 'void inquiryCompleted(int)', outcome);
  },
);

const runTransaction = continuation('DiscoveryAgent.runTransaction', (transaction: Transaction) =>
  after(fetchRecords.run(transaction.search, undefined), tellOfServices, transaction),
);

const tellOfServices = continuation(
  'DiscoveryAgent.tellOfServices',
  (transaction: Transaction, records: Attributes[] | null) => {
    const { transactionId, listener, hostDevice, uuids, ids } = transaction;
    if (!records) return complete(transaction, OUTCOME.SERVICE_SEARCH_DEVICE_NOT_REACHABLE);
    const found = records
      .filter((attributes) => uuids.every((uuid) => [...attributes.values()].some((value) => holdsUuid(value, uuid))))
      .map((attributes) => newServiceRecord(only(ids, attributes), hostDevice));
    if (found.length === 0) return complete(transaction, OUTCOME.SERVICE_SEARCH_NO_RECORDS);
    const call = invoke(LISTENER, listener, 'void servicesDiscovered(int, ServiceRecord[]?)', transactionId, found);
    return after(reportingFailure(call), succeed, transaction);
  },
);

const succeed = continuation('DiscoveryAgent.succeed', (transaction: Transaction) =>
  complete(transaction, OUTCOME.SERVICE_SEARCH_COMPLETED),
);

function complete({ transactionId, listener }: Transaction, outcome: number): Flow<undefined> {
  const code = work().transactions.delete(transactionId) ? outcome : OUTCOME.SERVICE_SEARCH_TERMINATED;
  return invoke(LISTENER, listener, 'void serviceSearchCompleted(int, int)', transactionId, code);
}

function selectNext(selection: Selection): Flow<string | null> {
  return after(nextSighting.run(selection.inquiry, undefined), searchDevice, selection);
}

const searchDevice = continuation('DiscoveryAgent.searchDevice', (selection: Selection, found: Sighting | null) => {
  if (!found) return null;
  selection.address = identityOf(found.peerId).address;
  return after(fetchRecords.run(newSearch(selection.address), undefined), selectAmong, selection);
});

const selectAmong = continuation(
  'DiscoveryAgent.selectAmong',
  (selection: Selection, records: Attributes[] | null): Flow<string | null> => {
    const { inquiry, uuid, address, security, isMaster } = selection;
    for (const attributes of records ?? []) {
      const classes = attributes.get(ATTRIBUTE.classes);
      const url = classes && holdsUuid(classes, uuid) && urlOf(address, attributes, security, isMaster);
      if (!url) continue;
      endInquiry(inquiry);
      return url;
    }
    return selectNext(selection);
  },
);

const agentClass = javaClass(NAME)
  .constants(intConstants({ ...ACCESS, ...LISTS }))
  .methods({
    'RemoteDevice[]? retrieveDevices(int option)': (_, option) => {
      checkArgument(Object.values(LISTS).includes(option), `${option} is not a list of devices`);
      const peers = option === LISTS.CACHED ? cachedPeers() : [];
      return peers.length > 0 ? peers.map(remoteDeviceOf) : null;
    },
    'boolean startInquiry(int accessCode, DiscoveryListener listener) throws BluetoothStateException': (
      _,
      code,
      listener,
    ) => {
      checkAccessCode(code);
      if (work().scan) throw stateException('An inquiry is in progress');
      const scan = { inquiry: newInquiry(code), listener };
      work().scan = scan;
      currentMachine().scheduler.spawn(THREAD_NAME, null, continueScan, scan);
      return true;
    },
    'boolean cancelInquiry(DiscoveryListener listener)': (_, listener) => {
      const { scan } = work();
      if (scan?.listener !== listener) return false;
      work().scan = null;
      endInquiry(scan.inquiry);
      return true;
    },
    'int searchServices(int[]? attrSet, UUID[] uuidSet, RemoteDevice btDev, DiscoveryListener discListener) throws BluetoothStateException':
      (_, wanted, uuidSet, hostDevice, listener) => {
        const uuids = Array.from(uuidSet, (each) => nonNull(each).uuid);
        checkArgument(
          uuids.length > 0 && new Set(uuids).size === uuids.length,
          'There is no UUID, or one is given twice',
        );
        const ids = [...DEFAULT_ATTRIBUTES, ...(wanted ? checkedIds(wanted) : [])];
        if (work().transactions.size >= limitOf('sd.trans')) throw stateException('There are too many searches');
        const transactionId = ++work().lastId;
        const transaction = { transactionId, search: newSearch(hostDevice.address), listener, hostDevice, uuids, ids };
        work().transactions.set(transactionId, transaction);
        currentMachine().scheduler.spawn(THREAD_NAME, null, runTransaction, transaction);
        return transactionId;
      },
    'boolean cancelServiceSearch(int transID)': (_, transactionId) => {
      const transaction = work().transactions.get(transactionId);
      if (transaction) endSearch(transaction.search, 'cancelled');
      return work().transactions.delete(transactionId);
    },
    'String? selectService(UUID uuid, int security, boolean master) throws BluetoothStateException': (
      _,
      { uuid },
      security,
      isMaster,
    ) => {
      checkSecurity(security);
      return selectNext({ inquiry: newInquiry(ACCESS.GIAC), uuid, security, isMaster, address: '' });
    },
  });

export const discoveryClasses = [
  agentClass,
  javaInterface(LISTENER)
    .constants(intConstants(OUTCOME))
    .abstract(
      'void deviceDiscovered(RemoteDevice? btDevice, DeviceClass? cod)',
      'void servicesDiscovered(int transID, ServiceRecord[]? servRecord)',
      'void serviceSearchCompleted(int transID, int respCode)',
      'void inquiryCompleted(int discType)',
    ),
];
