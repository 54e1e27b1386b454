/** Where OpenCC's choice is wrong for this game: what it writes, and what should stand. */
export const CORRECTIONS: Record<string, string> = {
  // Names, and measures of the road.
  範同: '范同',
  範閣: '范閣',
  裡堠: '里堠',
  獄鍾: '獄鐘',
  萬鬥: '萬斗',
  珏: '玨',
  孃: '娘',
  叄: '叁',
  // Inside, and not a mile.
  道里: '道裡',
  谷里: '谷裡',
  州里: '州裡',
  格里: '格裡',
  // To recover, and not to reply.
  回覆: '回復',
  復制: '複製',
  // Everyday words that it takes for a programmer's.
  迴圈: '循環',
  壞訊息: '壞消息',
  高階: '高級',
  擴充套件包: '擴充包',
  貼上在: '貼在',
  重新整理率: '更新率',
  回撥: '回呼',
  // The rest.
  手柄: '手把',
  夸人: '誇人',
  沒松: '沒鬆',
  扎法: '紮法',
  扎燈: '紮燈',
  扎完: '紮完',
  托個: '託個',
  托你: '託你',
  托您: '託您',
  杆秤: '桿秤',
};
