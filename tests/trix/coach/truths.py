def is_true(*a):
    return True
