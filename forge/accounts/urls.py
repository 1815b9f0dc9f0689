from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import LogoutView
from django.urls import path

from forge.accounts import views

app_name = "accounts"
urlpatterns = [
    path("", views.account_list, name="list"),
    path("<int:user_id>/reset-link/", views.make_reset_link, name="reset_link"),
    path("delete/", views.delete_account, name="delete"),
    path("first-run/<slug:token>/", views.create_owner, name="first_run"),
    path("login/", views.SignIn.as_view(), name="login"),
    path("logout/", login_not_required(LogoutView.as_view()), name="logout"),
    path("password/", views.ChangePassword.as_view(), name="password_change"),
    path("reset/<slug:uidb64>/<slug:token>/", views.ResetPassword.as_view(), name="reset"),
    path("signup/", views.sign_up, name="signup"),
    path("theme/", views.choose_theme, name="theme"),
]
