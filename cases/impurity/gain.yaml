- name:
    en: the gain of a split into 45/5 and 15/35
    vi: độ lợi khi tách thành 45/5 và 15/35
  weight: 5
  hint:
    en: >-
      Take the children's weighted impurity from the parent's: 0.48 - (0.5 * 0.18 + 0.5 * 0.42).
    vi: >-
      Lấy độ vẩn đục của nút cha trừ đi trung bình có trọng số của các con: 0.48 - (0.5 * 0.18 + 0.5
      * 0.42).
  steps:
    - run: parent = np.array([0] * 60 + [1] * 40)
    - run: left = np.array([0] * 45 + [1] * 5)
    - run: right = np.array([0] * 15 + [1] * 35)
    - run: information_gain(parent, left, right, criterion="gini")
      equals: 0.18
      tolerance: 0.005

- name:
    en: a split into pure children
    vi: tách thành các nút con thuần nhất
  weight: 3
  hint:
    en: Pure children have no impurity, so the gain is all of the parent's.
    vi: Các nút con thuần nhất có độ vẩn đục bằng 0, nên độ lợi bằng đúng độ vẩn đục của nút cha.
  data:
    parent: [0, 0, 1, 1]
    left: [0, 0]
    right: [1, 1]
  steps:
    - run: information_gain(parent, left, right, criterion="gini")
      equals: 0.5
      tolerance: 0.005

- name:
    en: a split that gains nothing
    vi: phép tách không đem lại gì
  hint:
    en: Each child is as mixed as the parent, so the gain is 0.
    vi: Nút con nào cũng pha trộn y như nút cha, nên độ lợi bằng 0.
  data:
    parent: [0, 0, 1, 1]
    left: [0, 1]
    right: [0, 1]
  steps:
    - run: information_gain(parent, left, right, criterion="gini")
      equals: 0

- name:
    en: a larger child weighs more
    vi: nút con lớn hơn có trọng số lớn hơn
  weight: 8
  hint:
    en: Multiply each child's impurity by its own share of the parent's rows.
    vi: Hãy nhân độ vẩn đục của mỗi nút con với tỉ lệ số hàng của chính nó trong nút cha.
  data:
    parent: [0, 0, 0, 1, 1]
    left: [0]
    right: [0, 0, 1, 1]
  steps:
    - run: information_gain(parent, left, right, criterion="gini")
      equals: 0.08
      tolerance: 0.005

- name:
    en: three children
    vi: ba nút con
  weight: 3
  hint:
    en: children may hold more than two arrays. Sum over all of them.
    vi: children có thể có hơn hai mảng. Hãy lấy tổng trên tất cả.
  data:
    parent: [0, 0, 0, 1, 1, 1]
    a: [0, 0]
    b: [1, 1]
    c: [0, 1]
  steps:
    - run: information_gain(parent, a, b, c, criterion="gini")
      equals: 0.333333333333
      tolerance: 0.005

- name:
    en: an empty child
    vi: nút con rỗng
  hint:
    en: An empty child has a weight of 0, and adds nothing.
    vi: Nút con rỗng có trọng số 0 nên không đóng góp gì.
  data:
    parent: [0, 1]
    child: [0, 1]
  steps:
    - run: empty = np.array([], dtype=int)
    - run: information_gain(parent, empty, child, criterion="gini")
      equals: 0
    - run: information_gain(parent, child, empty, criterion="gini")
      equals: 0
    - run: information_gain(parent, parent[:1], empty, parent[1:], criterion="gini")
      equals: 0.5
    - run: information_gain(parent, empty, child, criterion="entropy")
      equals: 0

- name:
    en: the gain in entropy
    vi: độ lợi theo entropy
  weight: 11
  hint:
    en: With criterion="entropy", measure both the parent and the children by entropy.
    vi: Với criterion="entropy", hãy đo cả nút cha lẫn các nút con bằng entropy.
  data:
    parent: [0, 0, 0, 1]
    left: [0, 0]
    right: [0, 1]
  steps:
    - run: information_gain(parent, left, right, criterion="entropy")
      equals: 0.311278124459
      tolerance: 0.005

- name:
    en: a larger child weighs more in entropy too
    vi: với entropy, nút con lớn hơn cũng có trọng số lớn hơn
  weight: 5
  hint:
    en: Multiply each child's entropy by its own share of the parent's rows.
    vi: Hãy nhân entropy của mỗi nút con với tỉ lệ số hàng của chính nó trong nút cha.
  data:
    parent: [0, 0, 0, 1, 1]
    left: [0, 0, 1, 1]
    right: [0]
  steps:
    - run: information_gain(parent, left, right, criterion="entropy")
      equals: 0.170950594455
      tolerance: 0.005

- name:
    en: the criterion is Gini by default
    vi: mặc định dùng Gini
  weight: 2
  hint:
    en: The default is criterion="gini".
    vi: Giá trị mặc định là criterion="gini".
  data:
    parent: [0, 0, 1, 1]
    left: [0, 0]
    right: [1, 1]
  steps:
    - run: information_gain(parent, left, right)
      equals: 0.5

- name:
    en: an unknown criterion
    vi: criterion không hợp lệ
  weight: 3
  hint:
    en: Raise ValueError unless criterion is exactly "gini" or "entropy".
    vi: Hãy ném ValueError nếu criterion không phải "gini" hay "entropy".
  data:
    parent: [0, 0, 1, 1]
    left: [0, 0]
    right: [1, 1]
  steps:
    - run: information_gain(parent, left, right, criterion="variance")
      raises: ValueError
    - run: information_gain(parent, left, right, criterion="Gini")
      raises: ValueError
    - run: information_gain(parent, left, right, criterion="")
      raises: ValueError
    - run: information_gain(left, left[:1], left[1:], criterion="variance")
      raises: ValueError
    - run: information_gain(parent, left, right, criterion="Entropy")
      raises: ValueError
    - run: information_gain(parent, left, right, criterion="entropy ")
      raises: ValueError
    - run: information_gain(parent, left, right, criterion="gini_index")
      raises: ValueError
    - run: information_gain(parent, left, right, criterion="log_loss")
      raises: ValueError
    - run: information_gain(parent, parent, parent[:0], criterion="variance")
      raises: ValueError

- name:
    en: a very small gain
    vi: độ lợi rất nhỏ
  hint:
    en: Do not round the gain, and do not treat a small one as 0.
    vi: Đừng làm tròn độ lợi, và đừng coi độ lợi nhỏ là 0.
  steps:
    - run: parent = np.array([0] * 1000 + [1] * 1000)
    - run: left = np.array([0] * 501 + [1] * 499)
    - run: right = np.array([0] * 499 + [1] * 501)
    - run: information_gain(parent, left, right, criterion="gini")
      equals: 0.000002

- name:
    en: the gain with labels that are far apart
    vi: độ lợi khi các nhãn cách xa nhau
  hint:
    en: Here too a label is any integer. Keep it as one, and do not use it as an index.
    vi: Ở đây nhãn cũng là số nguyên bất kỳ. Hãy giữ nguyên kiểu, và đừng dùng nhãn làm chỉ số.
  data:
    parent: [-9007199254740993, -9007199254740993, -9007199254740992, -9007199254740992]
  steps:
    - run: information_gain(parent, parent[:2], parent[2:], criterion="gini")
      equals: 0.5
    - run: parent = np.array([-2**63, -2**63, 2**62, 2**62])
    - run: information_gain(parent, parent[:2], parent[2:], criterion="gini")
      equals: 0.5

- name:
    en: children that are not slices of the parent
    vi: các nút con không phải những đoạn liền nhau của nút cha
  hint:
    en: Measure each child by its own labels. They may stand anywhere in the parent, in any order.
    vi: Hãy đo mỗi nút con bằng nhãn của chính nó. Các nhãn đó có thể nằm bất kỳ đâu trong nút cha.
  data:
    parent: [1, 0, 1, 0, 0, 1, 0, 1]
    left: [0, 1, 0, 0]
    right: [1, 1, 0, 1]
  steps:
    - run: information_gain(parent, left, right, criterion="gini")
      equals: 0.125

- name:
    en: many children and many labels
    vi: nhiều nút con và nhiều loại nhãn
  hint:
    en: Sum over all the children and all the labels. A gain in entropy can exceed 1.
    vi: Hãy lấy tổng trên mọi nút con và mọi nhãn. Độ lợi theo entropy có thể lớn hơn 1.
  steps:
    - run: parent = np.arange(500)
    - run: children = np.split(parent, 250)
    - run: information_gain(parent, *children, criterion="gini")
      equals: 0.498
    - run: information_gain(parent, *children, criterion="entropy")
      equals: 7.965784284662
