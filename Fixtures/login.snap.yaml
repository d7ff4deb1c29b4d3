# States of the storyboard's scene that Interface Builder does not save.
view:
  file: Login.storyboard
  object: Login
  set:
    emailField: {text: "{{ email }}"}
    passwordField: {text: "{{ password }}"}
    errorLabel: {text: "{{ error }}", isHidden: false}

cases:
  wrong-password:
    model:
      email: robin@example.com
      password: tomatoes
      error: That password is not right. Try again, or reset it below.
    matrix:
      appearances: [light, dark]
