import { say } from '../cast';
import { tally, type Script } from '../types';

/** Chapters 17 to 20: down to the bottom, and everyone across. */
export const NIGHT: readonly Script[] = [
  {
    opening: [
      say(
        'ruler',
        '他要是落了笔，死的就只有我一个。',
        'If he had brought the brush down, it would only have been me.',
      ),
      say(
        'dizang',
        '是。他不忍心，是他的事；墨滴下来，是墨的事。你那年七岁，在河边捞月亮。',
        'Yes. The pity was his, and the dripping was the ink’s. You were seven, and trying to scoop the moon out of the river.',
      ),
      say('blackWuchang', '不怪你。走。', 'Not your fault. Come on.'),
    ],
    closing: [
      say(
        'zhongkui',
        '第十二层底下是道水闸！当年那场大水，连人带水，全关在里头！',
        'There’s a sluice under the twelfth floor! The whole flood is shut up behind it, people, water and all!',
      ),
      say(
        'diting',
        '要接人出来，先得放水。水只有一个去处，就是忘川。等大家准备好了再……',
        'To get them out you must drain it, and it can only go into the river. So once everyone is quite ready...',
      ),
      say('zhongkui', '某家已经劈开了。', 'I have already chopped it open.'),
    ],
  },
  {
    opening: [
      say('courier', '报——忘川涨了！水是黑的！', 'Report! The river’s rising, and it’s black!'),
      say(
        'mengpo',
        '七十年前的水，总算流到了。路不能断，一断，这水里又得添人。',
        'Seventy years late, but here it is. Keep the road open, or this water will have more people in it.',
      ),
      say('ruler', '我认得这场水。这回我有船。', 'I know this flood. This time I have boats.'),
    ],
    closing: [
      say(
        'whiteWuchang',
        '退了！一个都没冲走！老黑，你哭了？',
        'It’s going down! And nobody swept away! Black, are you crying?',
      ),
      say('blackWuchang', '是水。', 'Floodwater.'),
      say(
        'diting',
        '嘘。枉死城里有人推开了窗。他们在说：雨停了。',
        'Hush. Someone down there has opened a window. They’re saying that the rain has stopped.',
      ),
    ],
  },
  {
    opening: [
      say(
        'dizang',
        '青芦县的人收拾好了，却不肯走。他们说，底下还有一个。',
        'The people of Qinglu have packed, but they won’t leave. They say there is one more, further down.',
      ),
      say(
        'dizang',
        '七十年，每晚有人隔着四层地板，一个一个地向他们赔不是。他们听熟了。',
        'Every night for seventy years, someone four floors below has begged their pardon, one by one. They have grown used to the voice.',
      ),
      say(
        'zhongkui',
        '他的悔恨成了精，比哪个狱主都凶。这一个，某家吃不下。',
        'His remorse has come alive, and it’s worse than any warden. That one even I can’t swallow.',
      ),
    ],
    closing: [
      say(
        'oldYama',
        '你长这么大了。……这么老了。过得好吗？',
        'How you’ve grown. How old you’ve grown. Was it a good life?',
      ),
      say(
        'ruler',
        '撑船，扎灯。有几年西瓜特别甜。',
        'I worked a boat. I made lanterns. Some years the melons were very sweet.',
      ),
      say(
        'oldYama',
        '那就好。我想了七十年，若重来一回，我该落笔的。可我还是落不下去。',
        'I’m glad. For seventy years I have known that I should have brought the brush down. And I still don’t think I could.',
      ),
      say(
        'oldYama',
        '你也判错过人。那你知道这支笔有多重了。',
        'You have judged wrongly too. Then you know what that brush weighs.',
        tally('wrongVerdicts', 10),
      ),
      say('ruler', '手伸过来。铁匠多打了一把钥匙。', 'Hold out your hands. The smith made a key.'),
    ],
  },
  {
    opening: [
      say(
        'judge',
        '七月十五，子时将近。一万个魂，一万盏灯，天亮为限。今夜不成，就再等一夜，下官把黄历撕了便是。',
        'Ghost Night. Ten thousand souls, ten thousand lanterns, and until dawn to do it. If we fall short I shall tear a page from the calendar and we go again. I have had practice.',
      ),
      say(
        'oldYama',
        '让他们先走。我不配有灯。',
        'Let them go first. There is no lantern for me, nor should there be.',
      ),
      say('ruler', '他们有鬼差送。你，我亲自送。', 'They have the couriers. You, I’m walking myself.'),
    ],
    closing: [
      say(
        'courier',
        '九千九百九十九……一万！最后一位抱着被子，不肯上桥，说在等孩子。',
        'Nine thousand nine hundred and ninety-nine... The last one has an armful of quilts and won’t cross. She says she’s waiting for her child.',
      ),
      say('ruler', '娘。我吃过饭了。您先走。', 'I’ve had my supper, Mother. You go on ahead.'),
      say(
        'mengpo',
        '她说你瘦了。……老东西，到你了。这碗是满的。',
        'She says you’re too thin. ...Your turn, you old fool. This bowl’s a full one.',
      ),
      say('oldYama', '多谢。有点咸。', 'Thank you. It’s a little salty.'),
      say(
        'judge',
        '账平了。只差把轮回台重新立起来，还有，大人您自己的那一页。',
        'The books balance. It remains only to raise the wheel again, my lord, and to write your own page.',
      ),
    ],
  },
];
