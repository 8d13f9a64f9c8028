// Python, and what `str` gives for it. A check holds these to the real Python too.

export const EXPRESSIONS: [string, string][] = [
  ["not 1 == 2 and 0 or 'c'", "c"],
  ["not 'a' in 'abc' or 'b' not in ['a']", "True"],
  ["not True and False", "False"],
  ["not 0 if 0 else 5", "5"],
  ["1 if 0 else 2 if 0 else 3", "3"],
  ["3 > 2 > 1, 1 < 2 < 2, None is not None", "(True, False, False)"],
  ["-7 // 2, -7 % 3, 1 + 2 * 3 - 4, 1 | 6 & 3, 0x10", "(-4, 2, 3, 3, 16)"],
  ["True == 1, [1] == (1,), {1, 2} == {2, 1}, (1, 2) < (1, 3)", "(True, False, True, True)"],
  ["'%s-%d%%' % ('a', 2) + '%s' % [1]", "a-2%[1]"],
  ["'{}{name}{{}}'.format(1, name='n')", "1n{}"],
  ["f'{1 + 1}{{a}}{\"b\"}' 'c' r'\\n' '\\x41\\q'", "2{a}bc\\nA\\q"],
  ["' a  b '.split(), 'a,b,c'.split(',', 1), 'xax'.strip('x')", "(['a', 'b'], ['a', 'b,c'], 'a')"],
  ["'Ab'.lower().replace('a', '$&').startswith(('x', '$&'))", "True"],
  ["[a + b for a in 'xy' for b in 'xy' if a != b]", "['xy', 'yx']"],
  ["any(t.startswith('A') for t in ['X86', 'ARM']), all([])", "(True, True)"],
  ["list(enumerate('ab'))[-1], 'abc'[1:], [1, 2, 3][:-1]", "((1, 'b'), 'bc', [1, 2])"],
  ["sorted({'b', 'a'} | set(['c']) - {'c'})", "['a', 'b']"],
  ["{k: 1 for k in ['__proto__']}.get('constructor', 'none')", "none"],
  ["[*'ab', *[1]], (lambda a, b=2: a + b)(1), len('\xC3\xA0')", "(['a', 'b', 1], 3, 1)"],
  ["os.path.join('a', '/b', 'c'), os.path.normpath('a/../b/')", "('/b/c', 'b')"],
  ["[os.path.dirname(p) for p in ['a', 'a/', '/a', 'a/b']]", "['', 'a', '/', 'a']"],
  ["re.match('b', 'ab'), re.search(r'(\\d+)$', 'a12').group(1)", "(None, '12')"],
  ["re.sub('(a)', r'\\1\\1', 'aba'), bool(re.compile('a').match('a'))", "('aabaa', True)"],
];

export const PROGRAMS: [string, string][] = [
  ["x = y = [1]\ny += [2]", "[1, 2]"],
  ["a = b = {1}\nb |= {2}\nx = sorted(a)", "[1, 2]"],
  ["a, (b, x) = 1, (2, 3)", "3"],
  ["x = [1, 2, 3]\ndel x[0]; x.remove(3); x.insert(0, None)", "[None, 2]"],
  ["if 0: x = 1\nelif 0: x = 2\nelif 1: x = 3\nelse: x = 4", "3"],
  [
    "x = []\nfor i in range(9):\n  if i == 1: continue\n  if i == 3: break\n  x.append(i)",
    "[0, 2]",
  ],
  ["for i in []:\n  pass\nelse:\n  x = 'else'", "else"],
  [
    "x = 1\ndef f(a, b=2):\n  x = 5\n  return a, b\nx = f(b=3, a=x), f(None), x",
    "((1, 3), (None, 2), 1)",
  ],
  ["try:\n  {}['a']\nexcept IndexError:\n  x = 1\nexcept (KeyError, ValueError):\n  x = 2", "2"],
  ["try:\n  x = [1]\nexcept:\n  pass\nelse:\n  x.append(2)\nfinally:\n  x.append(3)", "[1, 2, 3]"],
  ["try:\n  assert 0, 'no'\nexcept Exception as e:\n  x = e", "no"],
  ["from os.path import join as j\nx = j('a', # why\n  'b')", "a/b"],
];
