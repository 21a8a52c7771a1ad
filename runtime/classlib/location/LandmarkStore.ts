/** Landmarks are private to the suite, and are among its saves. docs/reference/storage-format.md gives their keys. */
import * as v from 'valibot';
import { javaClass, javaException } from '../../jvm/binding/declaration.ts';
import { exception, newObject, newString } from '../../jvm/binding/helpers.ts';
import { currentMachine } from '../../jvm/current.ts';
import type { JavaObject } from '../../jvm/objects.ts';
import type { ApiDataSystem } from '../../system/api-data-system.ts';
import { checkArgument } from '../cldc/checks.ts';
import { enumerationOf } from '../cldc/util/enumerating.ts';
import { checkedLatitude, checkedLongitude } from './Coordinates.ts';
import { type Landmark, landmarkSchema, newLandmark, type StoredLandmark, storedFormOf } from './Landmark.ts';

const HEADERS = 'landmark-stores/';
const DEFAULT_STORE = 0;
const MAX_NAME_LENGTH = 255;

const headerSchema = v.object({ name: v.nullable(v.string()), categories: v.array(v.string()) });
type Header = v.InferOutput<typeof headerSchema>;

interface Store extends JavaObject {
  storeId: number;
}

const apiData = (): ApiDataSystem => currentMachine().system.apiData;
const prefixOf = (storeId: number): string => `landmarks/${storeId}/`;

function write(key: string, value: Header | StoredLandmark): void {
  if (!apiData().write(key, value)) throw exception('IOException', 'The landmark store is full');
}

function namedStores(): { storeId: number; name: string }[] {
  return apiData()
    .idsAfter(HEADERS)
    .flatMap((storeId) => {
      const name = apiData().read(HEADERS + storeId, headerSchema)?.name ?? null;
      return name === null ? [] : { storeId, name };
    });
}

function storeIdOf(name: string): number | undefined {
  return namedStores().find((store) => store.name === name)?.storeId;
}

/** The default store has no entry until it has a category. */
function headerOf({ storeId }: Store): Header {
  if (storeId === DEFAULT_STORE && !apiData().has(HEADERS + storeId)) return { name: null, categories: [] };
  const header = apiData().read(HEADERS + storeId, headerSchema);
  if (!header) throw exception('IOException', 'The landmark store has been deleted, or cannot be read');
  return header;
}

function entriesOf({ storeId }: Store): [key: string, stored: StoredLandmark][] {
  const prefix = prefixOf(storeId);
  return apiData()
    .idsAfter(prefix)
    .flatMap((id) => {
      const stored = apiData().read(prefix + id, landmarkSchema);
      return stored ? [[prefix + id, stored]] : [];
    });
}

function find(self: Store, category: string | null, isWanted: (stored: StoredLandmark) => boolean): JavaObject | null {
  const found = entriesOf(self).filter(
    ([, stored]) => (category === null || stored.categories.includes(category)) && isWanted(stored),
  );
  return found.length === 0 ? null : enumerationOf(found.map(([key, stored]) => newLandmark(stored, key)));
}

/** `null` if the landmark does not belong to this store. */
function keyIn({ storeId }: Store, { storedAt }: Landmark): string | null {
  return storedAt?.startsWith(prefixOf(storeId)) ? storedAt : null;
}

function landmarkException(message: string): JavaObject {
  return exception('javax/microedition/location/LandmarkException', message);
}

function checkName(name: string): void {
  checkArgument(name.length <= MAX_NAME_LENGTH, `The name is longer than ${MAX_NAME_LENGTH} characters`);
}

function addLandmark(self: Store, landmark: Landmark, category: string | null): void {
  checkName(landmark.name);
  const known = headerOf(self).categories;
  checkArgument(category === null || known.includes(category), `The store has no category ${category}`);
  const key = keyIn(self, landmark) ?? prefixOf(self.storeId) + apiData().newId(prefixOf(self.storeId));
  const stored = apiData().read(key, landmarkSchema) ?? { ...storedFormOf(landmark), categories: [] };
  const categories = new Set([...stored.categories, ...(category === null ? [] : [category])]);
  write(key, { ...stored, categories: [...categories] });
  landmark.storedAt = key;
}

function removeCategory(key: string, stored: Header | StoredLandmark | null, category: string): void {
  if (!stored?.categories.includes(category)) return;
  write(key, { ...stored, categories: stored.categories.filter((each) => each !== category) });
}

function findInArea(
  self: Store,
  category: string | null,
  south: number,
  north: number,
  west: number,
  east: number,
): JavaObject | null {
  checkArgument(checkedLatitude(south) <= checkedLatitude(north), 'The minimum latitude is above the maximum');
  const wraps = checkedLongitude(west) > checkedLongitude(east);
  return find(self, category, ({ coordinates }) => {
    if (!coordinates || coordinates.latitude < south || coordinates.latitude > north) return false;
    const { longitude } = coordinates;
    return wraps ? longitude >= west || longitude <= east : longitude >= west && longitude <= east;
  });
}

export const landmarkStoreClasses = [
  javaException('javax/microedition/location/LandmarkException', 'Exception'),
  javaClass<Store>('javax/microedition/location/LandmarkStore')
    .state({ storeId: 0 })
    .methods({
      'static LandmarkStore? getInstance(String? storeName)': (name) => {
        const storeId = name === null ? DEFAULT_STORE : storeIdOf(name);
        return storeId === undefined
          ? null
          : newObject<Store>('javax/microedition/location/LandmarkStore', { storeId });
      },
      'static void createLandmarkStore(String storeName) throws IOException, LandmarkException': (name) => {
        checkName(name);
        checkArgument(storeIdOf(name) === undefined, `The store ${name} exists already`);
        write(HEADERS + apiData().newId(HEADERS), { name, categories: [] });
      },
      'static void deleteLandmarkStore(String storeName) throws IOException, LandmarkException': (name) => {
        const storeId = storeIdOf(name);
        if (storeId === undefined) return;
        for (const id of apiData().idsAfter(prefixOf(storeId))) apiData().delete(prefixOf(storeId) + id);
        apiData().delete(HEADERS + storeId);
      },
      'static String[]? listLandmarkStores() throws IOException': () => {
        const names = namedStores().map(({ name }) => name);
        return names.length === 0 ? null : names;
      },
      'void addLandmark(Landmark landmark, String? category) throws IOException': addLandmark,
      'Enumeration? getLandmarks() throws IOException': (self) => find(self, null, () => true),
      'Enumeration? getLandmarks(String? category, String? name) throws IOException': (self, category, name) =>
        find(self, category, (stored) => name === null || stored.name === name),
      'Enumeration? getLandmarks(String? category, double minLatitude, double maxLatitude, double minLongitude, double maxLongitude) throws IOException':
        findInArea,
      'void removeLandmarkFromCategory(Landmark lm, String category) throws IOException': (
        self,
        landmark,
        category,
      ) => {
        const key = keyIn(self, landmark);
        if (key) removeCategory(key, apiData().read(key, landmarkSchema), category);
      },
      'void updateLandmark(Landmark landmark) throws IOException, LandmarkException': (self, landmark) => {
        checkName(landmark.name);
        const key = keyIn(self, landmark);
        const stored = key && apiData().read(key, landmarkSchema);
        if (!stored) throw landmarkException('The landmark is not in this store');
        write(key, { ...stored, ...storedFormOf(landmark) });
      },
      'void deleteLandmark(Landmark landmark) throws IOException, LandmarkException': (self, landmark) => {
        const key = keyIn(self, landmark);
        if (!key) throw landmarkException('The landmark does not belong to this store');
        apiData().delete(key);
      },
      'Enumeration getCategories()': (self) =>
        enumerationOf((apiData().read(HEADERS + self.storeId, headerSchema)?.categories ?? []).map(newString)),
      'void addCategory(String categoryName) throws LandmarkException, IOException': (self, category) => {
        const { name, categories } = headerOf(self);
        checkArgument(!categories.includes(category), `The category ${category} exists already`);
        write(HEADERS + self.storeId, { name, categories: [...categories, category] });
      },
      'void deleteCategory(String categoryName) throws LandmarkException, IOException': (self, category) => {
        removeCategory(HEADERS + self.storeId, headerOf(self), category);
        for (const [key, stored] of entriesOf(self)) removeCategory(key, stored, category);
      },
    }),
];
