import { ChoiceGroup, Command, Font, Form, StringItem, TextField } from '../../../runtime/api/index.ts';

/** A title, a label, a sentence and two choices in each script. */
export const SAMPLES = {
  arabic: ['لعبة جديدة', 'الاسم', 'مَرْحَبًا! اضغط على (OK) لبدء المستوى 12 من اللعبة.', 'نعم', 'لا'],
  persian: ['بازی جدید', 'نام', 'برای شروع مرحلهٔ ۱۲ کلید را فشار دهید و گزینه‌ها را ببینید.', 'بله', 'خیر'],
  hebrew: ['משחק חדש', 'שם', 'שָׁלוֹם! לחץ על (OK) כדי להתחיל את שלב 12 במשחק.', 'כן', 'לא'],
  thai: ['เกมใหม่', 'ชื่อผู้เล่น', 'กดปุ่มเพื่อเริ่มด่านที่ 12 หรือเปิดการตั้งค่าน้ำและป่า', 'ใช่', 'ไม่'],
  hindi: ['नया खेल', 'नाम', 'स्तर 12 शुरू करने के लिए कुंजी दबाएँ। हिन्दी में कार्य।', 'हाँ', 'नहीं'],
  bengali: ['নতুন খেলা', 'নাম', 'স্তর ১২ শুরু করতে বোতাম টিপুন। কিন্তু শক্তি কোথায়?', 'হ্যাঁ', 'না'],
  accents: ['Trò chơi mới', 'Tên', 'Nhấn phím để bắt đầu. Уда́р, ẹ́kọ̀, q̣̈.', 'Có', 'Không'].map((text) =>
    text.normalize('NFD'),
  ),
};

export function formIn(script) {
  const [title, label, sentence, yes, no] = SAMPLES[script];
  const sized = (size) => {
    const item = new StringItem(null, `${title}\n`);
    item.setFont(Font.getFont(Font.FACE_SYSTEM, Font.STYLE_PLAIN, size));
    return item;
  };
  const form = new Form(title, [
    new TextField(label, `${title} 12`, 40, TextField.ANY),
    new StringItem(label, `${sentence}\n`),
    sized(Font.SIZE_SMALL),
    sized(Font.SIZE_LARGE),
    new ChoiceGroup(title, ChoiceGroup.EXCLUSIVE, [yes, no], null),
  ]);
  form.addCommand(new Command(yes, Command.OK, 0));
  form.addCommand(new Command(no, Command.BACK, 0));
  return form;
}
