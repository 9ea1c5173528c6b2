- name: {en: the error of each regressor, vi: sai số của từng cây hồi quy}
  hint:
    en: Take the square root of the mean squared error, on the test rows.
    vi: Hãy lấy căn bậc hai của sai số bình phương trung bình, trên tập kiểm tra.
  steps:
    - run: rmse
      recorded: [57.087618235609646, 69.90708118638626]

- name: {en: the leaves of each regressor, vi: số lá của từng cây hồi quy}
  hint:
    en: The limited tree comes first. Both are fitted on the training rows only.
    vi: Cây có giới hạn đứng trước. Cả hai chỉ được huấn luyện trên tập huấn luyện.
  steps:
    - run: regression_leaves
      recorded: [13, 346]
