/**
 * Every handset profile runs all of CLDC 1.1 and MIDP 2.0, but a real phone had only its own versions. The tables say
 * what the later versions added, from the "Since" tags and the lists of changes in their specifications.
 */
import type { Profile } from '../../../../runtime/index.ts';
import type { ClassOutline, MemberOutline } from './outline.ts';

interface Additions {
  readonly classes: RegExp;
  /** By the class's simple name. Each is matched against a member's name, followed by a method's descriptor. */
  readonly members: Readonly<Record<string, RegExp>>;
}

/** CLDC leaves these errors to the implementation, so a program cannot name them. */
const JAMJAR: Additions = {
  classes: /^java\/lang\/(?!(NoClassDefFound|OutOfMemory|VirtualMachine)Error)\w+Error$/,
  members: {},
};

const CLDC_1_1: Additions = {
  classes: /^java\/lang\/(Float$|Double$|NoClassDefFoundError$|ref\/)/,
  members: {
    Boolean: /^(TRUE|FALSE)$/,
    Calendar: /^(fields|isSet|time)$|^compute/,
    Date: /^toString\(/,
    Random: /^nextInt\(I/,
    String: /^(intern|equalsIgnoreCase)\(/,
    Thread: /^(interrupt|getName)\(|^<init>\(.*String;/,
  },
};

const CHOICE = /^(POPUP|TEXT_WRAP_|deleteAll|[gs]etFitPolicy|[gs]etFont|setSelectCommand)/;

const MIDP_2_0: Additions = {
  classes: new RegExp(
    `^javax/microedition/(${[
      'media/.*',
      'pki/.*',
      'lcdui/(game/.*|CustomItem|ItemCommandListener|Spacer)',
      'io/((Comm|Https|Secure|ServerSocket|Socket|UDPDatagram)Connection|PushRegistry|SecurityInfo)',
    ].join('|')})$`,
  ),
  members: {
    Alert: /^(DISMISS_COMMAND|[gs]etIndicator)/,
    Canvas: /^(setFullScreenMode|sizeChanged)/,
    Choice: CHOICE,
    ChoiceGroup: CHOICE,
    Command: /^getLongLabel|String;.*String;/,
    Display: /^([A-Z]|getColor|getBorderStyle|numAlphaLevels|setCurrentItem|flashBacklight|vibrate|getBestImage)/,
    Displayable: /^([gs]etTitle|[gs]etTicker|getWidth|getHeight|sizeChanged)/,
    Font: /^(FONT_|getFont\(I\))/,
    Form: /^(deleteAll|getWidth|getHeight)/,
    Gauge: /^([A-Z]|setLayout|addCommand|setPreferredSize|setDefaultCommand)/,
    Graphics: /^(drawRegion|copyArea|fillTriangle\(I{6}\)|drawRGB|getDisplayColor)/,
    Image: /^(createImage\(.*(I{5}|InputStream;)\)|createRGBImage|getRGB)/,
    ImageItem: /^(getAppearanceMode|<init>.*;I\))/,
    Item: /^(?![gs]etLabel)/,
    List: CHOICE,
    MIDlet: /^(platformRequest|checkPermission)/,
    RecordStore: /^(AUTHMODE_|setMode|openRecordStore\((?!Ljava\/lang\/String;Z\)))/,
    StringItem: /^(getAppearanceMode|[gs]etFont|setPreferredSize|<init>.*I\))/,
    TextBox: /^setInitialInputMode/,
    TextField: /^(DECIMAL|UNEDITABLE|SENSITIVE|NON_PREDICTIVE|INITIAL_CAPS_|setInitialInputMode)/,
  },
};

/** MIDP 2.0 moved these methods up to `Displayable`. */
const MIDP_1_0_METHODS: Readonly<Record<string, RegExp>> = {
  'javax/microedition/lcdui/Canvas': /^get(Width|Height)$/,
  'javax/microedition/lcdui/Screen': /^[gs]et(Title|Ticker)$/,
};

/** Leaves out of a handset's classes what the real phone's versions of CLDC and MIDP lacked. */
export function asOnThePhone(classes: readonly ClassOutline[], { cldc, midp }: Profile): ClassOutline[] {
  const additions = [JAMJAR, ...(cldc === '1.0' ? [CLDC_1_1] : []), ...(midp === '1.0' ? [MIDP_2_0] : [])];
  const isAbsent = (name: string): boolean => additions.some(({ classes }) => classes.test(name));
  return (midp === '1.0' ? withMovedMethods(classes) : classes)
    .filter(({ name, supertypes }) => !isAbsent(name) && !isAbsent(supertypes[0] ?? ''))
    .map((outline) => {
      const simpleName = /^javax?\/.*\/(\w+)$/.exec(outline.name)?.[1] ?? '';
      const isPresent = ({ name, descriptor }: MemberOutline): boolean =>
        !additions.some(({ members }) => members[simpleName]?.test(descriptor[0] === '(' ? name + descriptor : name)) &&
        ![...descriptor.matchAll(/L(.+?);/g)].some(([, type]) => isAbsent(type)) &&
        !(cldc === '1.0' && hasFloatingPoint(descriptor));
      return {
        ...outline,
        supertypes: outline.supertypes.filter((name) => !isAbsent(name)),
        fields: outline.fields.filter(isPresent),
        methods: outline.methods.filter(isPresent),
      };
    });
}

export function hasFloatingPoint(descriptor: string): boolean {
  return /[FD]/.test(descriptor.replace(/L.+?;/g, ''));
}

function withMovedMethods(classes: readonly ClassOutline[]): ClassOutline[] {
  const moved = classes.find(({ name }) => name === 'javax/microedition/lcdui/Displayable')?.methods ?? [];
  return classes.map((outline) => {
    const inherited = moved.filter(
      ({ name }) => MIDP_1_0_METHODS[outline.name]?.test(name) && !outline.methods.some((own) => own.name === name),
    );
    return { ...outline, methods: [...outline.methods, ...inherited] };
  });
}
