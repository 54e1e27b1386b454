import { say } from '../cast';
import type { Script } from '../types';

/** Chapters 13 to 16: two drops of ink, and the one who was missed. */
export const TRUTH: readonly Script[] = [
  {
    opening: [
      say(
        'zhongkui',
        '哪个要开地狱的门？某家钟馗，在门口等了七十年，一只鬼也没吃着！',
        'Who wants the hells opened? I am Zhong Kui, and I have stood at this door for seventy years without a single ghost to eat!',
      ),
      say(
        'judge',
        '大人三思。有些账，不查，就还只是账。',
        'Think again, my lord. So long as nobody looks into it, it is only a number.',
      ),
      say('ruler', '开门。', 'Open it.'),
    ],
    closing: [
      say(
        'dizang',
        '来了。贫僧地藏，发过愿，地狱不空，不成佛。七十年前，一夜多了一万个。',
        'There you are. I am Dizang. I vowed not to rest until the hells were empty. Then, one night, ten thousand more arrived.',
      ),
      say(
        'dizang',
        '他们没有罪，在第十四层的枉死城。狱主们没了主人，各自为王，你得一层一层下去。',
        'They are guilty of nothing. They are on the fourteenth floor, and every warden on the way now thinks himself a king.',
      ),
      say('zhongkui', '好极！', 'Splendid!'),
    ],
  },
  {
    opening: [
      say(
        'dizang',
        '想知道那一夜的事，就立一面因果镜。它照得出谎话。',
        'If you want to know about that night, raise the Mirror of Karma. It shows up lies.',
      ),
      say(
        'judge',
        '镜子昂贵，又不实用，而且下官近来气色不好……',
        'Mirrors are costly and impractical, and I have not been looking my best...',
      ),
      say('mengpo', '小崔。够了。', 'Cui, dear. That’s enough.'),
    ],
    closing: [
      say(
        'judge',
        '不必照了。那一页是我撕的。原文是：“青芦县，七月十五，溺亡一人。”是个七岁的孩子。',
        'You needn’t point it at me. I tore out the page. It read: “Qinglu, Ghost Night, drowned: one.” A child of seven.',
      ),
      say(
        'judge',
        '老大人提着笔，落不下去。提得太久，墨滴了两滴。',
        'The old king held the brush over the name and could not bring it down. He held it so long that it dripped. Twice.',
      ),
      say(
        'judge',
        '“一”字添两笔，是个“万”字。',
        'In our script, my lord, two strokes turn “one” into “ten thousand”.',
      ),
      say('judge', '那天的墨是我磨的。我磨得太稀了。', 'I ground the ink that day. I made it too thin.'),
    ],
  },
  {
    opening: [
      say(
        'diting',
        '我是谛听。天上地下的声音我都听得见，所以请你小声一点。',
        'I am Diting. I hear everything in heaven and earth, so please keep your voice down.',
      ),
      say(
        'diting',
        '这里太吵，刀啊锅啊的。带我到第六层，我就能听清底下。',
        'It’s too noisy up here, all knives and pans. Take me to the sixth floor and I’ll be able to hear the bottom.',
      ),
    ],
    closing: [
      say(
        'diting',
        '听见了。一万个人在过日子。他们以为那一夜还没过完，在等雨停。',
        'There. Ten thousand people, getting on with things. They think it’s still the same night. They’re waiting for the rain to stop.',
      ),
      say(
        'diting',
        '有个女人在门口喊孩子回家吃饭。喊了七十年。',
        'A woman is at her door, calling a child in to supper. She has been calling for seventy years.',
      ),
      say('ruler', '喊的什么名字？', 'What name?'),
      say('diting', '……你还是去问孟婆吧。', '...You had better ask Meng Po.'),
    ],
  },
  {
    opening: [
      say(
        'judge',
        '下官查了律例。中元夜鬼门大开，那一夜过桥的魂，天庭不点数。',
        'I have been through the statutes. On Ghost Night the gates stand open, and Heaven does not count who crosses.',
      ),
      say(
        'judge',
        '只要一夜之间把一万个全送过去，账就平了，一个也不用勾销。',
        'Get all ten thousand over between dusk and dawn, and the books balance with nobody struck out.',
      ),
      say(
        'oxHead',
        '那得先有一千个鬼差练练手。亲戚不够了，我去问问亲戚的亲戚。',
        'We’ll want a thousand couriers just to rehearse. We’re out of relatives. I’ll try the in-laws.',
      ),
    ],
    closing: [
      say(
        'mengpo',
        '坐下。那一万个死了，该死的那一个反倒漏了，坐在洗衣盆里漂了出去。',
        'Sit down. Ten thousand died, and the one who was meant to got missed. Floated away in a washtub.',
      ),
      say(
        'mengpo',
        '那孩子后来在渡口撑了一辈子船，再没让一个人淹死。每年中元，扎一百多盏灯。',
        'That child worked the ferry for a lifetime and never let another soul drown. And every Ghost Night, folded lanterns.',
      ),
      say('ruler', '今年停了。', 'And this year they stopped.'),
      say(
        'mengpo',
        '今年你扎完了最后一盏，就来了。半碗汤，是怕你一下子全想起来，受不住。',
        'This year you finished the last one, and came here. Half a bowl, so that it wouldn’t all come back at once.',
      ),
    ],
  },
];
